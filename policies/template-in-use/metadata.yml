# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["awsmachinetemplates","azuremachinetemplates","devmachinetemplates","gcpmachinetemplates","hcloudmachinetemplates","hetznerbaremetalmachinetemplates","nutanixmachinetemplates","openstackmachinetemplates","proxmoxmachinetemplates","vspheremachinetemplates"]
    operations: ["DELETE"]
  - apiGroups: ["vmware.infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["vspheremachinetemplates"]
    operations: ["DELETE"]
  - apiGroups: ["bootstrap.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["eksconfigtemplates","nodeadmconfigtemplates","kubeadmconfigtemplates"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
hostCapabilities:
  - kubernetes/get_resource
  - kubernetes/list_resources_all
annotations:
  io.artifacthub.displayName: bulkhead template-in-use
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: AWSMachineTemplate, AzureMachineTemplate, DevMachineTemplate, EKSConfigTemplate, GCPMachineTemplate, HCloudMachineTemplate, HetznerBareMetalMachineTemplate, KubeadmConfigTemplate, NodeadmConfigTemplate, NutanixMachineTemplate, OpenStackMachineTemplate, ProxmoxMachineTemplate, VSphereMachineTemplate
  io.kubewarden.policy.title: template-in-use
  io.kubewarden.policy.version: 0.1.0
  io.kubewarden.policy.description: "Refuses to delete a machine or bootstrap template that a pool or control plane still names."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
