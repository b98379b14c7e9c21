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
    resources: ["gcpmanagedclusters"]
    operations: ["CREATE","UPDATE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
annotations:
  io.artifacthub.displayName: bulkhead required-fields
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: GCPManagedCluster, Machine, MachineDeployment, MachinePool, MachineSet
  io.kubewarden.policy.title: required-fields
  io.kubewarden.policy.version: 0.2.0
  io.kubewarden.policy.description: "Refuses Cluster API objects without a field that the schema calls optional and the controller needs."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
