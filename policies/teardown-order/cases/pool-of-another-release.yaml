about: Helm will not delete that pool.
policy: teardown-order
operation: DELETE
expect: deny
spares:
- part-of-helm-pool
- teardown-paused
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OrchardFleet
  metadata:
    name: workers
    namespace: team-a
    annotations:
      meta.helm.sh/release-name: edge-1
      meta.helm.sh/release-namespace: team-a
  spec: {}
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  metadata:
    name: workers
    namespace: team-a
    annotations:
      meta.helm.sh/release-name: edge-2
      meta.helm.sh/release-namespace: team-a
  spec:
    clusterName: edge-1
    template:
      spec:
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: OrchardFleet
          name: workers
