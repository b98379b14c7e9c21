about: The fault is the Tenant's, and refusing the merge would abort the Cluster's reconcile.
policy: lieutenant-config
operation: UPDATE
expect: allow
spares:
- bad-token-lifetime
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
    tokenLifeTime: 7d
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
  spec:
    tenantRef:
      name: t-amber-heron
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
    clusterTemplate:
      tokenLifeTime: 7d
