about: The Tenant's cluster template reads the misspelt field `.Nmae` in a branch that may never run.
policy: lieutenant-config
operation: CREATE
expect: warn
spares:
- template-too-complex
mentions:
- (template-may-fail)
object:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-harbour
    namespace: fleet
  spec:
    clusterTemplate:
      displayName: '{{ if .Spec.Facts.cloud }}{{ .Nmae }}{{ end }}'
