about: A server that belongs to no Cluster is found in any namespace.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- Delete what uses it first
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackServer
  metadata:
    name: jump
    namespace: team-a
  spec:
    identityRef:
      name: login
