about: A template's Cluster still has words where its ranges will be.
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
      services: service-ranges
