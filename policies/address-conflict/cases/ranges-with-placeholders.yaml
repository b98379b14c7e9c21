about: A template's Cluster still has a word where its list of ranges will be.
policy: address-conflict
operation: CREATE
expect: allow
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    clusterNetwork:
      pods:
        cidrBlocks: pod-ranges
