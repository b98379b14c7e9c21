about: The budget is used up, but the deleted Cluster does not count because its control plane was never initialized.
policy: deletion-budget
operation: DELETE
expect: allow
spares: [too-many-deletions]
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: dogwood
    namespace: fleet
    creationTimestamp: '2025-08-10T10:00:00Z'
    finalizers: [cluster.cluster.x-k8s.io]
  spec: {paused: false}
  status:
    initialization: {controlPlaneInitialized: false}
context:
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: apiserver-1
    namespace: kube-system
    labels: {apiserver.kubernetes.io/identity: kube-apiserver}
  spec: {renewTime: '2026-09-14T10:00:00.000000Z'}
- apiVersion: v1
  kind: Namespace
  metadata: {name: fleet}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: alder
    namespace: fleet
    creationTimestamp: '2025-08-10T10:00:00Z'
    deletionTimestamp: '2026-09-14T09:59:40Z'
    finalizers: [cluster.cluster.x-k8s.io]
  spec: {paused: false}
  status:
    initialization: {controlPlaneInitialized: true}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: birch
    namespace: fleet
    creationTimestamp: '2025-08-10T10:00:00Z'
    deletionTimestamp: '2026-09-14T09:59:40Z'
    finalizers: [cluster.cluster.x-k8s.io]
  spec: {paused: false}
  status:
    initialization: {controlPlaneInitialized: true}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: cedar
    namespace: fleet
    creationTimestamp: '2025-08-10T10:00:00Z'
    deletionTimestamp: '2026-09-14T09:59:40Z'
    finalizers: [cluster.cluster.x-k8s.io]
  spec: {paused: false}
  status:
    initialization: {controlPlaneInitialized: true}
