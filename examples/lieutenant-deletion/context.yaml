apiVersion: syn.tools/v1alpha1
kind: Cluster
metadata:
  name: c-quiet-fjord
  namespace: fleet
spec:
  tenantRef: { name: t-north }
