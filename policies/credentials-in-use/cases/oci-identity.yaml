about: The identity of a running OCICluster.
policy: credentials-in-use
operation: DELETE
expect: deny
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: OCIClusterIdentity
  metadata:
    name: tenancy
    namespace: team-a
  spec:
    type: InstancePrincipal
    principalSecret:
      name: login
      namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: OCICluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    identityRef:
      name: tenancy
