about: An identity is guarded too.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- AWSCluster
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterRoleIdentity
  metadata:
    name: lab
  spec:
    sourceIdentityRef:
      kind: AWSClusterStaticIdentity
      name: root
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
