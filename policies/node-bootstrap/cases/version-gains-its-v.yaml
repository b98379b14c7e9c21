about: The version is only spelt differently, so the fault is an old one.
policy: node-bootstrap
operation: UPDATE
expect: allow
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: pear
    namespace: orchard
  spec:
    replicas: 3
    version: v1.33.4
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachineTemplate
        name: pear-control
    kubeadmConfigSpec:
      clusterConfiguration:
        apiServer:
          extraArgs:
            cloud-provider: external
  status:
    initialized: true
oldObject:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: pear
    namespace: orchard
  spec:
    replicas: 3
    version: 1.33.4
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachineTemplate
        name: pear-control
    kubeadmConfigSpec:
      clusterConfiguration:
        apiServer:
          extraArgs:
            cloud-provider: external
  status:
    initialized: true
context: []
