about: The list still shows the role with its old source.
policy: credentials-in-use
operation: DELETE
expect: allow
stale:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterRoleIdentity
  metadata:
    name: deployer
  spec:
    sourceIdentityRef:
      kind: AWSClusterStaticIdentity
      name: root
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterStaticIdentity
  metadata:
    name: root
  spec:
    secretRef: root
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterRoleIdentity
  metadata:
    name: deployer
  spec:
    sourceIdentityRef:
      kind: AWSClusterStaticIdentity
      name: other
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    identityRef:
      kind: AWSClusterRoleIdentity
      name: deployer
