# Only Go's built-in functions and field names.
apiVersion: syn.tools/v1alpha1
kind: Tenant
metadata:
  name: t-amber-heron
  namespace: inventory
spec:
  clusterTemplate:
    gitRepoTemplate:
      path: catalogs
      repoName: '{{ .Name }}'
