about: A managed GitRepo names an API Secret that exists in another namespace.
policy: lieutenant-config
operation: CREATE
expect: allow
spares:
- api-secret-missing
- no-api-secret
object:
  apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: 436d333f-daa6-5cac-9112-5d732eac2d38
  spec:
    repoType: auto
    deletionPolicy: Archive
    creationPolicy: Create
    tenantRef:
      name: t-amber-heron
    apiSecretRef:
      name: forge-api
      namespace: forge
context:
- apiVersion: v1
  kind: Secret
  metadata:
    name: forge-api
    namespace: forge
