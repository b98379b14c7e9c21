about: A pause alone is no retirement.
policy: teardown-order
operation: DELETE
expect: deny
spares:
- teardown-paused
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
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: OrchardCluster
      name: edge-1
    paused: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-a
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
