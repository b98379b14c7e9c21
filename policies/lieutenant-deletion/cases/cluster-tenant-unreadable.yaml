about: A failed look-up is not a missing Tenant.
policy: lieutenant-deletion
operation: DELETE
expect: warn
spares:
- tenant-gone
failures:
  Tenant: server-error
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
    labels:
      syn.tools/tenant: t-amber-heron
    finalizers:
    - cluster.lieutenant.syn.tools
    - cluster.lieutenant.syn.tools/pipelines
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      kind: Tenant
      name: t-amber-heron
      uid: e666a538-2900-579a-bd87-515492d41188
      controller: true
      blockOwnerDeletion: true
  spec:
    tenantRef:
      name: t-amber-heron
