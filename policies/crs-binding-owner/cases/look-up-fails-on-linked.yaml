about: A linked binding is safe whatever the look-up says.
policy: crs-binding-owner
operation: CREATE
expect: warn
spares:
- binding-cluster-missing
user: system:serviceaccount:velero:velero
failures:
  Cluster: no-connection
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
    clusterName: edge-1
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
  spec:
    paused: false
