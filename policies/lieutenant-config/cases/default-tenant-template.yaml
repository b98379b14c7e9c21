about: It is merged into every Tenant.
policy: lieutenant-config
operation: CREATE
expect: deny
object:
  apiVersion: syn.tools/v1alpha1
  kind: TenantTemplate
  metadata:
    name: default
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
    clusterTemplate:
      displayName: '{{ .Name'
