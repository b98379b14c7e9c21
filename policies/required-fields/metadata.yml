# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["machines","machinesets","machinedeployments","machinepools"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["gcpmanagedclusters","hetznerclusters"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["UPDATE"]
  - apiGroups: ["kubermatic.k8c.io"]
    apiVersions: ["*"]
    resources: ["seeds"]
    operations: ["UPDATE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead required-fields
  io.artifacthub.keywords: bulkhead, Cluster API, Kubermatic seed
  io.artifacthub.resources: Cluster, GCPManagedCluster, HetznerCluster, Machine, MachineDeployment, MachinePool, MachineSet, Seed
  io.kubewarden.policy.title: required-fields
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses objects without a field that the schema calls optional and the controller needs."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
