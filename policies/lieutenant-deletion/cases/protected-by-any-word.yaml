about: The deleted Cluster has `syn.tools/protected-delete` set to "no", which the operator treats as protected.
policy: lieutenant-deletion
operation: DELETE
expect: deny
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
    labels:
      syn.tools/tenant: t-amber-heron
    annotations:
      syn.tools/protected-delete: 'no'
    finalizers:
    - cluster.lieutenant.syn.tools
    - cluster.lieutenant.syn.tools/pipelines
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      kind: Tenant
      name: t-amber-heron
      uid: e666a538-2900-579a-bd87-515492d41188
      controller: true
      blockOwnerDeletion: true
  spec:
    tenantRef:
      name: t-amber-heron
    gitRepoTemplate:
      apiSecretRef:
        name: forge-api
      path: catalogs
      repoName: c-quiet-fjord
      repoType: auto
      deletionPolicy: Delete
      creationPolicy: Create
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
  kind: GitRepo
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: 436d333f-daa6-5cac-9112-5d732eac2d38
    annotations:
      syn.tools/protected-delete: '0'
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
    repoType: auto
    deletionPolicy: Delete
    creationPolicy: Create
    tenantRef:
      name: t-amber-heron
  status:
    phase: created
    url: ssh://git@forge.example/catalogs/c-quiet-fjord.git
- apiVersion: v1
  kind: Secret
  metadata:
    name: forge-api
    namespace: inventory
  type: Opaque
  data:
    endpoint: aHR0cHM6Ly9mb3JnZS5leGFtcGxl
    token: cGxhY2Vob2xkZXI=
