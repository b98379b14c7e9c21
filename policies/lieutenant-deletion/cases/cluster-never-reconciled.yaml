about: The deleted Cluster has a misspelt Tenant name, so it never received a finalizer and disappears at once.
policy: lieutenant-deletion
operation: DELETE
expect: allow
spares: [tenant-gone]
mentions: []
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
  spec:
    tenantRef:
      name: t-ambre-heron
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
