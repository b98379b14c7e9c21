about: A template's pool still has words where its values will be. Their types are for its schema to judge.
policy: address-conflict
operation: CREATE
expect: allow
object:
  apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: GlobalInClusterIPPool
  metadata:
    name: rack-2
  spec:
    addresses: node-ranges
    prefix: node-prefix
    gateway: 0
    allocateReservedIPAddresses: reserved
