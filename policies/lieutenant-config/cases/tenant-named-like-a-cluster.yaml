about: Both would write one GitRepo.
policy: lieutenant-config
operation: CREATE
expect: deny
object:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: c-quiet-fjord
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
  spec:
    tenantRef:
      name: t-amber-heron
    enableCompilePipeline: true
    gitRepoTemplate:
      accessToken:
        secretRef: fjord-token
