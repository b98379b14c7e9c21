# Paused for maintenance, and forgotten.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: on-hold
  namespace: pauses
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  paused: true
