apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: ledger
  namespace: team-ledger
spec:
  controlPlaneRef: { apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: ledger }
status:
  initialization: { controlPlaneInitialized: true }
