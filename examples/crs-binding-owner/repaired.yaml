# Velero dropped the owners, and the Cluster is back.
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSetBinding
metadata:
  name: edge-2
  namespace: restored
  labels:
    velero.io/restore-name: nightly-1
spec:
  bindings:
    - clusterResourceSetName: cni
