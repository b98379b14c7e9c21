# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["bootstrap.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["*"]
    operations: ["DELETE"]
  - apiGroups: ["controlplane.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["*"]
    operations: ["DELETE"]
  - apiGroups: ["infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["*"]
    operations: ["DELETE"]
  - apiGroups: ["vmware.infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["*"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: ClusterClass }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass }
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: v1, kind: Namespace }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: K0sControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: K0sControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KThreesControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KThreesControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1alpha1, kind: RKE2ControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: RKE2ControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1alpha3, kind: TalosControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: TalosControlPlane }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead template-in-use
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: any kind that ends in Template
  io.kubewarden.policy.title: template-in-use
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to delete a provider's template that a pool, a control plane or a ClusterClass in use still names."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
