about: ROSA has a Secret of its own besides its identity.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- rosa-1
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: ROSAControlPlane
  metadata:
    name: rosa-1
    namespace: team-a
  spec:
    credentialsSecretRef:
      name: login
