about: A Cluster of another API group is no link.
policy: crs-binding-owner
operation: CREATE
expect: repair
user: system:serviceaccount:velero:velero
object:
  apiVersion: addons.cluster.x-k8s.io/v1alpha3
  kind: ClusterResourceSetBinding
  metadata:
    name: edge-1
    namespace: team-a
    labels:
      velero.io/backup-name: nightly
      velero.io/restore-name: nightly-1
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      kind: Cluster
      name: edge-1
      uid: 0b9f6c52-7f0e-4c57-8d0e-5d1f2a3b4c5d
  spec:
    bindings:
    - clusterResourceSetName: cni
      resources:
      - kind: ConfigMap
        name: cni-manifests
        applied: true
context:
- apiVersion: cluster.x-k8s.io/v1alpha3
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
  spec:
    paused: false
patched:
  metadata:
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1alpha3
      kind: Cluster
      name: edge-1
      uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
