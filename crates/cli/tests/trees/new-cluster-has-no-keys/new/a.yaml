apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: one
  namespace: a
spec:
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: one
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: NutanixCluster
    name: one
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: x
  namespace: a
