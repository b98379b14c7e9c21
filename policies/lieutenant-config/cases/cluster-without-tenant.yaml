about: The Cluster names no Tenant, which its CRD allows.
policy: lieutenant-config
operation: CREATE
expect: deny
object:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
  spec:
    displayName: Fjord
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
