about: Two roles name each other, and no cluster uses either.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterRoleIdentity
  metadata:
    name: lab
  spec:
    sourceIdentityRef:
      kind: AWSClusterRoleIdentity
      name: ops
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterRoleIdentity
  metadata:
    name: ops
  spec:
    sourceIdentityRef:
      kind: AWSClusterRoleIdentity
      name: lab
