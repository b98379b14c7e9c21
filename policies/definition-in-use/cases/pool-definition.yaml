about: A MachinePool in v1beta1 names the kind.
policy: definition-in-use
operation: DELETE
expect: deny
mentions:
- spot
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: awsmachinepools.infrastructure.cluster.x-k8s.io
  spec:
    group: infrastructure.cluster.x-k8s.io
    names:
      kind: AWSMachinePool
      plural: awsmachinepools
    versions:
    - name: v1beta1
      served: true
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  metadata:
    name: spot
    namespace: team-a
  spec:
    template:
      spec:
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachinePool
          name: spot
