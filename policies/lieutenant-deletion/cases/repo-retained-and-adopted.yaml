about: >-
  The deleted GitRepo's owner sets `Retain` and `Adopt`, so the remote repository is kept and the new GitRepo adopts
  it.
policy: lieutenant-deletion
operation: DELETE
expect: allow
spares:
- repository-owner-live
- api-secret-unusable
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
- apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    finalizers:
    - cluster.lieutenant.syn.tools
    - cluster.lieutenant.syn.tools/pipelines
    labels:
      syn.tools/tenant: t-amber-heron
    name: c-quiet-fjord
    namespace: inventory
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Tenant
      name: t-amber-heron
      uid: e666a538-2900-579a-bd87-515492d41188
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
  spec:
    gitRepoTemplate:
      apiSecretRef:
        name: forge-api
      creationPolicy: Adopt
      deletionPolicy: Retain
      path: catalogs
      repoName: c-quiet-fjord
      repoType: auto
    tenantRef:
      name: t-amber-heron
- apiVersion: v1
  data:
    endpoint: aHR0cHM6Ly9mb3JnZS5leGFtcGxl
    token: cGxhY2Vob2xkZXI=
  kind: Secret
  metadata:
    name: forge-api
    namespace: inventory
  type: Opaque
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    finalizers:
    - cluster.lieutenant.syn.tools
    name: c-quiet-fjord
    namespace: inventory
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: c-quiet-fjord
      uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
    uid: 436d333f-daa6-5cac-9112-5d732eac2d38
  spec:
    apiSecretRef:
      name: forge-api
    creationPolicy: Adopt
    deletionPolicy: Retain
    path: catalogs
    repoName: c-quiet-fjord
    repoType: auto
    tenantRef:
      name: t-amber-heron
  status:
    phase: created
    url: ssh://git@forge.example/catalogs/c-quiet-fjord.git
