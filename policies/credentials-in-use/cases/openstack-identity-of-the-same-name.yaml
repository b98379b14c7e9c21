about: The name is that of an identity, not of the Secret.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    name: stack-1
    namespace: team-a
  spec:
    identityRef:
      type: ClusterIdentity
      name: login
