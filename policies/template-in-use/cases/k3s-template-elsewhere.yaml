about: The reference leads to a namesake in another namespace.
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
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KThreesControlPlane
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: OrchardMachineTemplate
        name: nodes
        namespace: shared
