about: The pipelines finalizer is dropped only by a reconcile of the Tenant.
policy: lieutenant-deletion
operation: DELETE
expect: deny
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
context:
- apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
    labels:
      syn.tools/tenant: t-amber-heron
    finalizers:
    - cluster.lieutenant.syn.tools/pipelines
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      kind: Tenant
      name: t-amber-heron
      uid: e666a538-2900-579a-bd87-515492d41188
      controller: true
      blockOwnerDeletion: true
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    tenantRef:
      name: t-amber-heron
