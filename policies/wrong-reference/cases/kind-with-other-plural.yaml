about: The definition is found under a plural in -ies.
policy: wrong-reference
operation: CREATE
expect: allow
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OrchardColony
      name: edge-1
context:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusters.cluster.x-k8s.io
  spec:
    group: cluster.x-k8s.io
    names:
      kind: Cluster
      plural: clusters
    versions:
    - name: v1beta1
      served: true
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: orchardcolonies.infrastructure.cluster.x-k8s.io
  spec:
    group: infrastructure.cluster.x-k8s.io
    names:
      kind: OrchardColony
      plural: orchardcolonies
    versions:
    - name: v1beta1
      served: true
