about: The annotation stops the Cluster controller as the field does.
policy: teardown-order
operation: DELETE
expect: warn
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OrchardCluster
  metadata:
    name: edge-1
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
  spec: {}
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    annotations:
      cluster.x-k8s.io/paused: ''
    deletionTimestamp: '2026-04-07T10:30:00Z'
    finalizers:
    - example.com/work
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OrchardCluster
      name: edge-1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-a
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
