about: The provider runs elsewhere, so this is not its Secret.
policy: credentials-in-use
operation: DELETE
expect: allow
settings:
  awsControllerNamespace: providers
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: capa-system
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterStaticIdentity
  metadata:
    name: root
  spec:
    secretRef: login
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterRoleIdentity
  metadata:
    name: lab
  spec:
    sourceIdentityRef:
      kind: AWSClusterStaticIdentity
      name: root
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    identityRef:
      kind: AWSClusterRoleIdentity
      name: lab
