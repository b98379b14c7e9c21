about: An AWSMachineTemplate is deleted while a KubeadmControlPlane refers to it.
policy: template-in-use
operation: DELETE
expect: deny
mentions:
- spec.machineTemplate.infrastructureRef
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    name: edge-1-cp
    namespace: team-a
  spec:
    template:
      spec:
        instanceType: m6i.large
context:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: edge-1-cp
    namespace: team-a
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
  spec:
    version: v1.33.2
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSMachineTemplate
        name: edge-1-cp
    kubeadmConfigSpec: {}
