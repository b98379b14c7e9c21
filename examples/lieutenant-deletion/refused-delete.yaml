# Its Cluster would lose its Vault entries and then never finish deleting.
apiVersion: syn.tools/v1alpha1
kind: Tenant
metadata:
  name: t-north
  namespace: fleet
spec:
  displayName: North
