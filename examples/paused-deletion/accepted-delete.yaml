# Its controller will act on the deletion.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: retired
  namespace: pauses
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  paused: false
