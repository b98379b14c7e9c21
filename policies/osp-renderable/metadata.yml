# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: true
rules:
  - apiGroups: ["operatingsystemmanager.k8c.io"]
    apiVersions: ["v1alpha1"]
    resources: ["operatingsystemprofiles"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["operatingsystemmanager.k8c.io"]
    apiVersions: ["v1alpha1"]
    resources: ["customoperatingsystemprofiles"]
    operations: ["CREATE","UPDATE"]
contextAwareResources: []
hostCapabilities: []
annotations:
  io.artifacthub.displayName: bulkhead osp-renderable
  io.artifacthub.keywords: bulkhead, Kubermatic seed, Kubermatic user cluster
  io.artifacthub.resources: CustomOperatingSystemProfile, OperatingSystemProfile
  io.kubewarden.policy.title: osp-renderable
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses operating system profiles whose templates operating-system-manager cannot render."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
