about: A GitRepo is managed, which is the default, but names no API Secret.
policy: lieutenant-config
operation: CREATE
expect: deny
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
