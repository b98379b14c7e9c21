# This one names its Cluster.
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSetBinding
metadata:
  name: edge-1
  namespace: restored
  labels:
    velero.io/restore-name: nightly-1
spec:
  clusterName: edge-1
  bindings:
    - clusterResourceSetName: cni
