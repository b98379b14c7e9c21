about: v1beta1 has a field of its own.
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
  kind: KThreesControlPlane
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureTemplate:
      apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: OrchardMachineTemplate
      name: nodes
