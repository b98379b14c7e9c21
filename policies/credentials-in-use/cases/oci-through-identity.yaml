about: An OCICluster in another namespace logs in through the identity that names the Secret.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- OCICluster team-b/edge-1
- OCIClusterIdentity team-a/tenancy
- Delete the Cluster first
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
    type: UserPrincipal
    principalSecret:
      name: login
      namespace: team-a
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: OCICluster
  metadata:
    name: edge-1
    namespace: team-b
  spec:
    identityRef:
      name: tenancy
      namespace: team-a
