about: A namespace's pool lies inside a global one of many blocks.
policy: address-conflict
operation: CREATE
expect: warn
mentions:
- rack-1
- 10.7.3.10-10.7.3.20
object:
  apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: InClusterIPPool
  metadata:
    name: rack-2
    namespace: team-a
  spec:
    addresses:
    - 10.7.3.10-10.7.3.20
    prefix: 24
context:
- apiVersion: ipam.cluster.x-k8s.io/v1alpha2
  kind: GlobalInClusterIPPool
  metadata:
    name: rack-1
  spec:
    addresses:
    - 10.0.0.0/12
    prefix: 12
