about: An unmanaged repository is never touched.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: forge-api
    namespace: inventory
  type: Opaque
  data:
    endpoint: aHR0cHM6Ly9mb3JnZS5leGFtcGxl
    token: cGxhY2Vob2xkZXI=
context:
- apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: 436d333f-daa6-5cac-9112-5d732eac2d38
    finalizers:
    - cluster.lieutenant.syn.tools
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      kind: Cluster
      name: c-quiet-fjord
      uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
      controller: true
      blockOwnerDeletion: true
  spec:
    apiSecretRef:
      name: forge-api
    path: catalogs
    repoName: c-quiet-fjord
    repoType: unmanaged
    deletionPolicy: Delete
    creationPolicy: Create
    tenantRef:
      name: t-amber-heron
  status:
    phase: created
    url: ssh://git@forge.example/catalogs/c-quiet-fjord.git
