about: A LinodeCluster needs its token to be deleted.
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
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
  kind: LinodeCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    credentialsRef:
      name: login
