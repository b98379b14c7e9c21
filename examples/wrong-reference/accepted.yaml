# It has infrastructure of its own.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: search-staging
  namespace: team-search
spec:
  infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: NutanixCluster, name: search-staging }
