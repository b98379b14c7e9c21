about: >-
  The first `COMMODORE_API_TOKEN` variable refers to a Secret, and a later duplicate with a literal value is ignored.
policy: lieutenant-config
operation: CREATE
expect: allow
spares:
- pipeline-variable-conflict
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
      - name: COMMODORE_API_TOKEN
        valueFrom:
          secretKeyRef:
            name: pipeline
            key: token
      - name: COMMODORE_API_TOKEN
        value: x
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
