about: The Cluster uses a class of that name in its own namespace.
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
    namespace: team-b
  spec:
    topology:
      class: standard
