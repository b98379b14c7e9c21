# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: true
rules:
  - apiGroups: ["cluster.k8s.io"]
    apiVersions: ["v1alpha1"]
    resources: ["machinesets"]
    operations: ["CREATE","UPDATE"]
contextAwareResources: []
hostCapabilities: []
annotations:
  io.artifacthub.displayName: bulkhead broken-machine-set
  io.artifacthub.keywords: bulkhead, Kubermatic user cluster
  io.artifacthub.resources: MachineSet
  io.kubewarden.policy.title: broken-machine-set
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses a machine-controller MachineSet that would stall every pool, or never settle."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
