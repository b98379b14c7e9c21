about: v1beta2 links by the field alone.
policy: crs-binding-owner
operation: CREATE
expect: repair
mentions:
- spec.clusterName
user: system:serviceaccount:velero:velero
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta2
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
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
  spec:
    paused: false
patched:
  spec:
    clusterName: edge-1
