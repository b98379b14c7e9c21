about: A MachinePool names a template.
policy: template-in-use
operation: DELETE
expect: deny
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
          kind: OrchardMachineTemplate
          name: nodes
