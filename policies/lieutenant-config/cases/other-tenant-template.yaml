about: The operator reads no other TenantTemplate.
policy: lieutenant-config
operation: CREATE
expect: allow
object:
  apiVersion: syn.tools/v1alpha1
  kind: TenantTemplate
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
    clusterTemplate:
      displayName: '{{ .Name'
