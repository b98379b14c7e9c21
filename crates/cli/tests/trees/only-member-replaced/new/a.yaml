apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: one
  namespace: a
spec:
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: NutanixCluster
    name: one
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  labels:
    cluster.x-k8s.io/control-plane: ''
  name: m9
  namespace: a
spec:
  bootstrap:
    dataSecretName: m9
  clusterName: one
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: NutanixMachine
    name: m9
