# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["machinedeployments","machinepools"]
    operations: ["DELETE"]
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["UPDATE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: v1, kind: Namespace }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead protected-pools
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: Cluster, MachineDeployment, MachinePool
  io.kubewarden.policy.title: protected-pools
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to remove a MachineDeployment or MachinePool that a protected Cluster still needs."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
