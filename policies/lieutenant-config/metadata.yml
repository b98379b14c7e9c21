# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: true
rules:
  - apiGroups: ["syn.tools"]
    apiVersions: ["v1alpha1"]
    resources: ["clusters","tenants","tenanttemplates","gitrepos"]
    operations: ["CREATE","UPDATE"]
contextAwareResources:
  - { apiVersion: syn.tools/v1alpha1, kind: Cluster }
  - { apiVersion: syn.tools/v1alpha1, kind: Tenant }
  - { apiVersion: syn.tools/v1alpha1, kind: TenantTemplate }
  - { apiVersion: v1, kind: Secret }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead lieutenant-config
  io.artifacthub.keywords: bulkhead, Lieutenant
  io.artifacthub.resources: Cluster, GitRepo, Tenant, TenantTemplate
  io.kubewarden.policy.title: lieutenant-config
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses Lieutenant Tenants, Clusters and GitRepos with settings that stop the operator's reconcile."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
