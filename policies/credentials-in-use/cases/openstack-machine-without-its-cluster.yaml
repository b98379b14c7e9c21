about: Its OpenStackCluster has gone, so the provider no longer acts on it, and the namespace is not listed.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    name: edge-1-a
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
  spec:
    identityRef:
      name: login
