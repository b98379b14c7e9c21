about: A LinodeVPC is deleted by itself, after its cluster.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- Delete what uses it first
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
  kind: LinodeVPC
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    credentialsRef:
      name: login
