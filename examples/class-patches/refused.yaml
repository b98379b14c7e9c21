# The variable is optional, so Cluster API admits this. The patch reads it all the same.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: edge-1
  namespace: team-a
spec:
  topology:
    classRef: { name: standard }
    version: v1.33.2
