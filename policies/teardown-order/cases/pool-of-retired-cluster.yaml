about: The Cluster is paused and terminating, so its pools go by hand.
policy: teardown-order
operation: DELETE
expect: warn
mentions:
- (teardown-paused)
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OrchardFleet
  metadata:
    name: workers
    namespace: team-a
  spec: {}
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  metadata:
    name: workers
    namespace: team-a
  spec:
    clusterName: edge-1
    template:
      spec:
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: OrchardFleet
          name: workers
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    deletionTimestamp: '2026-04-07T10:30:00Z'
    finalizers:
    - example.com/work
  spec:
    paused: true
