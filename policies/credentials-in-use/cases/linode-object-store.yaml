about: The provider deletes this Secret itself, and teardown does without it.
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
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
  kind: LinodeCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    objectStore:
      credentialsRef:
        name: login
