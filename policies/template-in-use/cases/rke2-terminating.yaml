about: It fetches the template before it deletes its Machines.
policy: template-in-use
operation: DELETE
expect: deny
mentions:
- Try again when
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
    deletionTimestamp: '2026-04-07T10:30:00Z'
    finalizers:
    - example.com/work
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: OrchardMachineTemplate
      name: nodes
