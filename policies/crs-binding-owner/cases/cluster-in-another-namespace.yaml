about: A namesake elsewhere is not this binding's Cluster.
policy: crs-binding-owner
operation: CREATE
expect: deny
spares:
- binding-relinked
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
    namespace: team-b
    uid: 582a0ce5-7a00-5359-8dac-82a74d5db00c
  spec:
    paused: false
