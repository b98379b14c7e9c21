about: The data has Go field names.
policy: lieutenant-config
operation: CREATE
expect: deny
mentions:
- spec.clusterTemplate.facts.name
object:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
    clusterTemplate:
      facts:
        name: '{{ .metadata.name }}'
