# No Cluster belongs to this one.
apiVersion: syn.tools/v1alpha1
kind: Tenant
metadata:
  name: t-south
  namespace: fleet
spec:
  displayName: South
