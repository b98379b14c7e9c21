about: A vSphere cluster can name a Secret directly.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- dc-1
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: VSphereCluster
  metadata:
    name: dc-1
    namespace: team-a
  spec:
    identityRef:
      kind: Secret
      name: login
