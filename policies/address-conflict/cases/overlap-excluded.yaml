about: Two IP pools overlap, but one lists the shared addresses in `excludedAddresses`.
policy: address-conflict
operation: CREATE
expect: allow
spares:
- pools-overlap
object:
  apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: GlobalInClusterIPPool
  metadata:
    name: rack-2
  spec:
    addresses:
    - 198.51.100.40-198.51.100.90
    prefix: 24
    gateway: 198.51.100.1
    excludedAddresses:
    - 198.51.100.32/28
    - 198.51.100.48-198.51.100.50
context:
- apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: GlobalInClusterIPPool
  metadata:
    name: rack-1
  spec:
    addresses:
    - 198.51.100.10-198.51.100.50
    prefix: 24
    gateway: 198.51.100.1
