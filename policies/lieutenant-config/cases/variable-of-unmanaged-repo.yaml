about: A CI variable has both `value` and `valueFrom`, but the repository is unmanaged, so the variable is never used.
policy: lieutenant-config
operation: CREATE
expect: allow
spares:
- broken-ci-variable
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
      enabled: false
    gitRepoTemplate:
      apiSecretRef:
        name: forge-api
      path: catalogs
      repoName: t-amber-heron
      repoType: unmanaged
      ciVariables:
      - name: REGISTRY_TOKEN
        value: not-for-logs
        valueFrom:
          secretKeyRef:
            name: pipeline
            key: token
context:
- apiVersion: v1
  kind: Secret
  metadata:
    name: forge-api
    namespace: inventory
  type: Opaque
  data:
    endpoint: aHR0cHM6Ly9mb3JnZS5leGFtcGxl
    token: cGxhY2Vob2xkZXI=
