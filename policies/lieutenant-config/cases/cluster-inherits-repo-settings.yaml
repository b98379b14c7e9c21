about: >-
  The Cluster names an existing Tenant, inherits that Tenant's API Secret and has the valid `tokenLifeTime` `1.5h30m`.
policy: lieutenant-config
operation: CREATE
expect: allow
spares: [bad-token-lifetime, no-tenant, tenant-missing, repository-name-taken]
mentions: []
object:
  apiVersion: syn.tools/v1alpha1
  kind: Cluster
  metadata:
    name: c-quiet-fjord
    namespace: inventory
    uid: cf1aca23-bbc1-5bb8-ab6b-88fcd055b0ed
  spec:
    tenantRef:
      name: t-amber-heron
    tokenLifeTime: 1.5h30m
    gitRepoTemplate:
      repoName: fjord
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
    clusterTemplate:
      gitRepoTemplate:
        apiSecretRef:
          name: forge-api
        path: catalogs
- apiVersion: v1
  kind: Secret
  metadata:
    name: forge-api
    namespace: inventory
  type: Opaque
  data:
    endpoint: aHR0cHM6Ly9mb3JnZS5leGFtcGxl
    token: cGxhY2Vob2xkZXI=
