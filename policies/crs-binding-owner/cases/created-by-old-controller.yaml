about: A controller older than v1.4 creates a binding owned by both the Cluster and the ClusterResourceSet.
policy: crs-binding-owner
operation: CREATE
expect: allow
spares: [unlinked-binding, binding-cluster-missing]
mentions: []
object:
  apiVersion: addons.cluster.x-k8s.io/v1alpha3
  kind: ClusterResourceSetBinding
  metadata:
    name: edge-1
    namespace: team-a
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1alpha3
      kind: Cluster
      name: edge-1
      uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
    - apiVersion: addons.cluster.x-k8s.io/v1alpha3
      kind: ClusterResourceSet
      name: cni
      uid: 137e637b-990e-5327-bf4e-a0d684f3a810
      controller: true
      blockOwnerDeletion: true
  spec:
    bindings:
    - clusterResourceSetName: cni
      resources:
      - kind: ConfigMap
        name: cni-manifests
        applied: true
oldObject: null
context:
- apiVersion: cluster.x-k8s.io/v1alpha3
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
  spec:
    paused: false
- apiVersion: addons.cluster.x-k8s.io/v1alpha3
  kind: ClusterResourceSet
  metadata:
    name: cni
    namespace: team-a
    uid: 137e637b-990e-5327-bf4e-a0d684f3a810
  spec:
    clusterSelector:
      matchLabels:
        cni: default
    resources:
    - kind: ConfigMap
      name: cni-manifests
