# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: true
backgroundAudit: false
rules:
  - apiGroups: ["addons.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusterresourcesetbindings"]
    operations: ["CREATE","UPDATE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
annotations:
  io.artifacthub.displayName: bulkhead crs-binding-owner
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: ClusterResourceSetBinding
  io.kubewarden.policy.title: crs-binding-owner
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Links a restored ClusterResourceSetBinding to its Cluster again, and refuses one that has none."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
