about: Only a terminating VSphereCluster lets go of a Secret that it does not own.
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
  kind: VSphereCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    identityRef:
      kind: Secret
      name: login
