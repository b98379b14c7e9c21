about: Secret, identity and cluster are in three namespaces.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- az-1
- principal
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureClusterIdentity
  metadata:
    name: principal
    namespace: identities
  spec:
    type: ServicePrincipal
    clientSecret:
      name: login
      namespace: team-a
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    name: az-1
    namespace: team-b
  spec:
    identityRef:
      name: principal
      namespace: identities
