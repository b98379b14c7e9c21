about: Its own Cluster is done with it, but another is running on it.
policy: teardown-order
operation: DELETE
expect: deny
mentions:
- Cluster team-a/edge-2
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
    deletionTimestamp: '2026-04-07T10:30:00Z'
    finalizers:
    - example.com/work
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OrchardCluster
      name: edge-1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-2
    namespace: team-a
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OrchardCluster
      name: edge-1
  status:
    initialization:
      infrastructureProvisioned: true
