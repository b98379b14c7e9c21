about: The provider is newer than this release, and Clusters live here.
policy: credentials-in-use
operation: DELETE
expect: warn
failures:
  OpenStackCluster: unknown-versions
mentions:
- upgrade bulkhead
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec: {}
