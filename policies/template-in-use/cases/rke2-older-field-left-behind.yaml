about: After a rotation the older field still names the template, and is not read.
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
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: RKE2ControlPlane
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: OrchardMachineTemplate
      name: nodes
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: OrchardMachineTemplate
        name: nodes-2
