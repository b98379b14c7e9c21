about: The operator manages this Cluster's access token.
policy: lieutenant-config
operation: CREATE
expect: deny
mentions:
- ACCESS_TOKEN_c_quiet_fjord
object:
  apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-amber-heron
    namespace: inventory
    uid: e666a538-2900-579a-bd87-515492d41188
  spec:
    displayName: Amber Heron
    compilePipeline:
      enabled: true
    gitRepoTemplate:
      apiSecretRef:
        name: forge-api
      path: catalogs
      repoName: t-amber-heron
      repoType: auto
      ciVariables:
      - name: ACCESS_TOKEN_c_quiet_fjord
        value: x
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
