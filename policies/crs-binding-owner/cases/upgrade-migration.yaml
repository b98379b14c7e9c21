about: After an upgrade, the controller replaces a binding's owner reference to its Cluster with `spec.clusterName`.
policy: crs-binding-owner
operation: UPDATE
expect: allow
spares: [binding-relinked, binding-still-unlinked]
mentions: []
user: system:serviceaccount:capi-system:capi-manager
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta1
  kind: ClusterResourceSetBinding
  metadata:
    name: edge-1
    namespace: team-a
    uid: 4a02e1d9-8642-567f-84f0-8c3add4e3391
    ownerReferences:
    - apiVersion: addons.cluster.x-k8s.io/v1beta1
      kind: ClusterResourceSet
      name: cni
      uid: 137e637b-990e-5327-bf4e-a0d684f3a810
  spec:
    bindings:
    - clusterResourceSetName: cni
      resources:
      - kind: ConfigMap
        name: cni-manifests
        applied: true
    clusterName: edge-1
oldObject:
  apiVersion: addons.cluster.x-k8s.io/v1beta1
  kind: ClusterResourceSetBinding
  metadata:
    name: edge-1
    namespace: team-a
    uid: 4a02e1d9-8642-567f-84f0-8c3add4e3391
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: edge-1
      uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
    - apiVersion: addons.cluster.x-k8s.io/v1beta1
      kind: ClusterResourceSet
      name: cni
      uid: 137e637b-990e-5327-bf4e-a0d684f3a810
  spec:
    bindings:
    - clusterResourceSetName: cni
      resources:
      - kind: ConfigMap
        name: cni-manifests
        applied: true
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
  spec:
    paused: false
- apiVersion: addons.cluster.x-k8s.io/v1beta1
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
