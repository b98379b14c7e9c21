# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: true
rules:
  - apiGroups: ["infrastructure.cluster.x-k8s.io"]
    apiVersions: ["v1beta1"]
    resources: ["nutanixmachines","nutanixmachinetemplates"]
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
  io.artifacthub.displayName: bulkhead nutanix-image
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: NutanixMachine, NutanixMachineTemplate
  io.kubewarden.policy.title: nutanix-image
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses Nutanix machines whose image is a placeholder, is malformed, or is not in your catalogue."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
