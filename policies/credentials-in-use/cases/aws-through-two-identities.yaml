about: The cluster assumes a role whose source is a static identity.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- edge-1
- lab
- root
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
