# The Cluster sets what the patch reads.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: edge-1
  namespace: team-a
spec:
  topology:
    classRef: { name: standard }
    version: v1.33.2
    variables:
      - { name: sshKey, value: operators }
