about: The new pool is the wide one.
policy: address-conflict
operation: CREATE
expect: warn
mentions:
- rack-1
object:
  apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: GlobalInClusterIPPool
  metadata:
    name: rack-2
  spec:
    addresses:
    - 10.0.0.0/12
    prefix: 12
context:
- apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: GlobalInClusterIPPool
  metadata:
    name: rack-1
  spec:
    addresses:
    - 10.7.3.10
    prefix: 24
