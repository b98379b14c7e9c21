about: Both span the gateway and the broadcast address, which neither hands out.
policy: address-conflict
operation: CREATE
expect: allow
object:
  apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: GlobalInClusterIPPool
  metadata:
    name: rack-2
  spec:
    addresses:
    - 198.51.100.0-198.51.100.9
    - 198.51.100.255
    prefix: 24
    gateway: 198.51.100.1
context:
- apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: GlobalInClusterIPPool
  metadata:
    name: rack-1
  spec:
    addresses:
    - 198.51.100.0/31
    - 198.51.100.128/25
    prefix: 24
    gateway: 198.51.100.1
