about: A new Cluster names a Tenant that does not exist yet.
policy: lieutenant-config
operation: CREATE
expect: warn
spares: [moved-to-absent-tenant]
mentions:
- t-amber-heron
object:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
  spec:
    tenantRef:
      name: t-amber-heron
context: []
