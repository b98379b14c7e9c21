# Velero dropped the owners, and the Cluster has not been restored.
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSetBinding
metadata:
  name: edge-3
  namespace: restored
  labels:
    velero.io/restore-name: nightly-1
spec:
  bindings:
    - clusterResourceSetName: cni
