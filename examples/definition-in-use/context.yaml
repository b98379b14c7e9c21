apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: lab
  namespace: team-lab
spec:
  infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: TinkerbellCluster, name: lab }
