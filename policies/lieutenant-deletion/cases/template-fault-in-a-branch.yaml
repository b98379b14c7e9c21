about: A Cluster is deleted while its Tenant's template reads a misspelt field in a branch that may never run.
policy: lieutenant-deletion
operation: DELETE
expect: warn
spares:
- template-too-complex
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-calm-reef
    namespace: fleet
    finalizers:
    - cluster.lieutenant.syn.tools
  spec:
    tenantRef:
      name: t-harbour
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-harbour
    namespace: fleet
  spec:
    clusterTemplate:
      displayName: '{{ if .Spec.Facts.cloud }}{{ .Nmae }}{{ end }}'
