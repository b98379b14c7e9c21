about: A ClusterClass's control plane and infrastructure templates have the same name but different kinds.
policy: wrong-reference
operation: CREATE
expect: allow
spares:
- one-template-in-both-roles
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata:
    name: standard
    namespace: team-a
  spec:
    controlPlane:
      templateRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta2
        kind: AWSManagedControlPlaneTemplate
        name: managed
    infrastructure:
      templateRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSManagedClusterTemplate
        name: managed
