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
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool }
  - { apiVersion: v1, kind: Namespace }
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
  io.artifacthub.displayName: bulkhead teardown-order
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: any kind that does not end in Template or Identity
  io.kubewarden.policy.title: teardown-order
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to delete a control plane, or the infrastructure of a cluster, pool or Machine, ahead of the Machines that need it."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
