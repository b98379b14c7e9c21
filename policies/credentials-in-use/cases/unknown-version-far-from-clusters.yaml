about: An application's Secret gets no warning; the operator's log still tells.
policy: credentials-in-use
operation: DELETE
expect: allow
failures:
  OpenStackCluster: unknown-versions
mentions:
- failed-lookups=OpenStackCluster
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: shop
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec: {}
