# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusters","machinedeployments","machinepools"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["controlplane.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["kubeadmcontrolplanes"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["bootstrap.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["kubeadmconfigtemplates"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusterclasses"]
    operations: ["UPDATE"]
contextAwareResources:
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: ClusterClass }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass }
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead node-bootstrap
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: Cluster, ClusterClass, KubeadmConfigTemplate, KubeadmControlPlane, MachineDeployment, MachinePool
  io.kubewarden.policy.title: node-bootstrap
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses kubeadm settings with which a component cannot start at the machine's version of Kubernetes."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
