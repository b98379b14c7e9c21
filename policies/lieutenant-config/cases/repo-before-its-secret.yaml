about: A managed GitRepo names an API Secret that does not exist yet.
policy: lieutenant-config
operation: CREATE
expect: warn
mentions:
- forge-api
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
