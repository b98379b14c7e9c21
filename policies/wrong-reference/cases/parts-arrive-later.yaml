about: A Cluster refers to a NutanixCluster that does not exist yet, but whose CRD is installed.
policy: wrong-reference
operation: CREATE
expect: allow
spares:
- kind-not-installed
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: NutanixCluster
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
    name: nutanixclusters.infrastructure.cluster.x-k8s.io
  spec:
    group: infrastructure.cluster.x-k8s.io
    names:
      kind: NutanixCluster
      plural: nutanixclusters
    versions:
    - name: v1beta1
      served: true
