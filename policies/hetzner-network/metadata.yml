# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: true
rules:
  - apiGroups: ["cluster.k8s.io"]
    apiVersions: ["v1alpha1"]
    resources: ["machines","machinesets","machinedeployments"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["kubermatic.k8c.io"]
    apiVersions: ["v1"]
    resources: ["clusters","seeds"]
    operations: ["CREATE","UPDATE"]
contextAwareResources:
  - { apiVersion: v1, kind: Secret }
  - { apiVersion: v1, kind: ConfigMap }
  - { apiVersion: kubermatic.k8c.io/v1, kind: Seed }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead hetzner-network
  io.artifacthub.keywords: bulkhead, Kubermatic seed, Kubermatic user cluster
  io.artifacthub.resources: Cluster, Machine, MachineDeployment, MachineSet, Seed
  io.kubewarden.policy.title: hetzner-network
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses Hetzner pools in Kubermatic whose network is blank, missing or taken away."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
