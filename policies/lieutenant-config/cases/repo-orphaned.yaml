about: The garbage collector must be able to orphan the operator's empty GitRepo.
policy: lieutenant-config
operation: UPDATE
expect: allow
user: system:serviceaccount:kube-system:generic-garbage-collector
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
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: 436d333f-daa6-5cac-9112-5d732eac2d38
    ownerReferences:
    - apiVersion: syn.tools/v1alpha1
      kind: Cluster
      name: c-quiet-fjord
      uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
      controller: true
      blockOwnerDeletion: true
  spec:
    repoType: auto
    deletionPolicy: Archive
    creationPolicy: Create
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
- apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
  spec:
    tenantRef:
      name: t-amber-heron
    gitRepoURL: ssh://git@forge.example/catalogs/fjord.git
