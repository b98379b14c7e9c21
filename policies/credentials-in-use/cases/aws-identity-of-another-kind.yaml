about: The cluster names a role, not the static identity of that name.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterStaticIdentity
  metadata:
    name: lab
  spec:
    secretRef: login
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    identityRef:
      kind: AWSClusterRoleIdentity
      name: lab
