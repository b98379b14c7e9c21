# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: [""]
    apiVersions: ["*"]
    resources: ["namespaces"]
    operations: ["DELETE"]
  - apiGroups: ["management.cattle.io"]
    apiVersions: ["*"]
    resources: ["fleetworkspaces"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: provisioning.cattle.io/v1, kind: Cluster }
  - { apiVersion: kubermatic.k8c.io/v1, kind: Cluster }
  - { apiVersion: syn.tools/v1alpha1, kind: Cluster }
  - { apiVersion: syn.tools/v1alpha1, kind: Tenant }
  - { apiVersion: syn.tools/v1alpha1, kind: GitRepo }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead namespace-holds-clusters
  io.artifacthub.keywords: bulkhead, Cluster API, Kubermatic seed, Lieutenant, Rancher
  io.artifacthub.resources: FleetWorkspace, Namespace
  io.kubewarden.policy.title: namespace-holds-clusters
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to delete a namespace or a FleetWorkspace that still holds clusters or protected Lieutenant objects."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
