about: An unmanaged GitRepo is deleted, which needs no API Secret.
policy: lieutenant-deletion
operation: DELETE
expect: allow
spares:
- api-secret-unusable
oldObject:
  apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    name: scratch-catalog
    namespace: inventory
    uid: eb700a1d-b068-55fc-be17-6a6ff3178a89
    finalizers:
    - cluster.lieutenant.syn.tools
  spec:
    apiSecretRef:
      name: forge-api
    path: catalogs
    repoName: scratch-catalog
    repoType: unmanaged
    deletionPolicy: Delete
    creationPolicy: Create
    tenantRef:
      name: t-amber-heron
  status:
    phase: created
    url: ssh://git@forge.example/catalogs/scratch-catalog.git
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
