# Helm has `lower`. Go's own templates do not.
apiVersion: syn.tools/v1alpha1
kind: Tenant
metadata:
  name: t-slate-otter
  namespace: inventory
spec:
  clusterTemplate:
    gitRepoTemplate:
      path: catalogs
      repoName: '{{ .Name | lower }}'
