about: A Tenant is deleted, and the only Cluster belongs to a different Tenant.
policy: lieutenant-deletion
operation: DELETE
expect: allow
spares: [tenant-has-clusters]
mentions: []
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
    annotations:
      syn.tools/protected-delete: 'false'
  spec:
    displayName: Amber Heron
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-slate-otter
    namespace: inventory
    uid: a1e84e31-8c17-50cc-9f55-7c9b0f3fee21
  spec:
    displayName: Amber Heron
- apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
    labels:
      syn.tools/tenant: t-slate-otter
    finalizers:
    - cluster.lieutenant.syn.tools
    - cluster.lieutenant.syn.tools/pipelines
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      kind: Tenant
      name: t-slate-otter
      uid: a1e84e31-8c17-50cc-9f55-7c9b0f3fee21
      controller: true
      blockOwnerDeletion: true
  spec:
    tenantRef:
      name: t-slate-otter
