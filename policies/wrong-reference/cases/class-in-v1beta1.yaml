about: The same fault in v1beta1.
policy: wrong-reference
operation: CREATE
expect: deny
mentions:
- spec.infrastructure.ref
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  metadata:
    name: standard
    namespace: team-a
  spec:
    controlPlane:
      ref:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta2
        kind: AWSManagedControlPlaneTemplate
        name: managed
    infrastructure:
      ref:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta2
        kind: AWSManagedControlPlaneTemplate
        name: managed
