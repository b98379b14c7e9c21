about: A ROSARoleConfig needs its OCM token to remove the roles.
policy: credentials-in-use
operation: DELETE
expect: deny
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: ROSARoleConfig
  metadata:
    name: roles
    namespace: team-a
  spec:
    credentialsSecretRef:
      name: login
