about: A MachinePool's infrastructure object is deleted while the MachinePool itself is being deleted.
policy: teardown-order
operation: DELETE
expect: allow
spares:
- pool-still-live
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
    deletionTimestamp: '2026-04-07T10:30:00Z'
    finalizers:
    - example.com/work
  spec:
    clusterName: edge-1
    template:
      spec:
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: OrchardFleet
          name: workers
