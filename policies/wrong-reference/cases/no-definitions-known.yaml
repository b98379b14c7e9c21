about: Files hold no definitions at all.
policy: wrong-reference
operation: CREATE
expect: allow
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: NutanixClusters
      name: edge-1
