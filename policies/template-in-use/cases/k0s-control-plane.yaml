about: A k0s control plane names the template.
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
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: K0sControlPlane
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: OrchardMachineTemplate
        name: nodes
