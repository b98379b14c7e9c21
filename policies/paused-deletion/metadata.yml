# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["DELETE"]
  - apiGroups: ["kubermatic.k8c.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: kubermatic.k8c.io/v1, kind: Project }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
annotations:
  io.artifacthub.displayName: bulkhead paused-deletion
  io.artifacthub.keywords: bulkhead, Cluster API, Kubermatic seed
  io.artifacthub.resources: Cluster
  io.kubewarden.policy.title: paused-deletion
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to delete a paused Cluster, which would hang and be torn down whenever it is unpaused."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
