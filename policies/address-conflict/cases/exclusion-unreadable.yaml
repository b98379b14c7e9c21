about: What the new pool excludes is yet to be filled in, and may be all that it shares.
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
    - 198.51.100.40-198.51.100.90
    excludedAddresses:
    - ${EXCLUDED}
    prefix: 24
    gateway: 198.51.100.1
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
