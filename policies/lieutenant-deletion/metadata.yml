# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["syn.tools"]
    apiVersions: ["*"]
    resources: ["clusters","tenants","gitrepos"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: syn.tools/v1alpha1, kind: Cluster }
  - { apiVersion: syn.tools/v1alpha1, kind: Tenant }
  - { apiVersion: syn.tools/v1alpha1, kind: GitRepo }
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
  io.artifacthub.displayName: bulkhead lieutenant-deletion
  io.artifacthub.keywords: bulkhead, Lieutenant
  io.artifacthub.resources: Cluster, GitRepo, Tenant
  io.kubewarden.policy.title: lieutenant-deletion
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses Lieutenant deletions that would destroy protected data or never finish."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
