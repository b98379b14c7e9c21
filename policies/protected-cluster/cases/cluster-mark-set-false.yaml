about: An update sets a Cluster's label `bulkhead/protect` to `false`.
policy: protected-cluster
operation: UPDATE
expect: allow
spares: [mark-dropped]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: ledger
    namespace: fleet
    labels: {bulkhead/protect: 'false'}
    creationTimestamp: '2025-08-10T10:00:00Z'
    finalizers: [cluster.cluster.x-k8s.io]
  spec: {paused: false}
  status:
    initialization: {controlPlaneInitialized: true}
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: ledger
    namespace: fleet
    labels: {bulkhead/protect: 'true'}
    creationTimestamp: '2025-08-10T10:00:00Z'
    finalizers: [cluster.cluster.x-k8s.io]
  spec: {paused: false}
  status:
    initialization: {controlPlaneInitialized: true}
context:
- apiVersion: v1
  kind: Namespace
  metadata: {name: fleet}
