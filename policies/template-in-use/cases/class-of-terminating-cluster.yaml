about: Topology loads no template for a Cluster that is being deleted.
policy: template-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OrchardMachineTemplate
  metadata:
    name: nodes
    namespace: team-a
  spec:
    template:
      spec: {}
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  metadata:
    name: standard
    namespace: team-a
  spec:
    workers:
      machinePools:
      - class: spot
        template:
          infrastructure:
            ref:
              apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
              kind: OrchardMachineTemplate
              name: nodes
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    deletionTimestamp: '2026-04-07T10:30:00Z'
    finalizers:
    - example.com/work
  spec:
    topology:
      class: standard
