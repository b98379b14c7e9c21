about: A CI variable has both `value` and `valueFrom`.
policy: lieutenant-config
operation: CREATE
expect: deny
mentions:
- REGISTRY_TOKEN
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
      repoType: auto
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
