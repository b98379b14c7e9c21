about: An instance principal never reads the Secret.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: OCIClusterIdentity
  metadata:
    name: tenancy
    namespace: team-a
  spec:
    type: InstancePrincipal
    principalSecret:
      name: login
      namespace: team-a
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: OCICluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    identityRef:
      name: tenancy
