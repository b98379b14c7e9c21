about: Touching a binding that was stored unlinked mends it.
policy: crs-binding-owner
operation: UPDATE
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
      review: done
  spec:
    bindings:
    - clusterResourceSetName: cni
      resources:
      - kind: ConfigMap
        name: cni-manifests
        applied: true
oldObject:
  apiVersion: addons.cluster.x-k8s.io/v1alpha3
  kind: ClusterResourceSetBinding
  metadata:
    name: edge-1
    namespace: team-a
    labels:
      velero.io/backup-name: nightly
      velero.io/restore-name: nightly-1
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
