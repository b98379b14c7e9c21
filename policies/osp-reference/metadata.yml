# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: true
rules:
  - apiGroups: ["cluster.k8s.io"]
    apiVersions: ["v1alpha1"]
    resources: ["machinedeployments"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["operatingsystemmanager.k8c.io"]
    apiVersions: ["v1alpha1"]
    resources: ["operatingsystemprofiles"]
    operations: ["UPDATE"]
  - apiGroups: ["operatingsystemmanager.k8c.io"]
    apiVersions: ["v1alpha1"]
    resources: ["operatingsystemprofiles"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: operatingsystemmanager.k8c.io/v1alpha1, kind: OperatingSystemProfile }
  - { apiVersion: cluster.k8s.io/v1alpha1, kind: MachineDeployment }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead osp-reference
  io.artifacthub.keywords: bulkhead, Kubermatic user cluster
  io.artifacthub.resources: MachineDeployment, OperatingSystemProfile
  io.kubewarden.policy.title: osp-reference
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Keeps a pool and its OperatingSystemProfile fitting each other, and a profile in use from being deleted."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
