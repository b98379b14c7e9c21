about: A Cluster names the template of a class.
policy: wrong-reference
operation: CREATE
expect: deny
mentions:
- spec.infrastructureRef.kind
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: NutanixClusterTemplate
      name: edge-1
