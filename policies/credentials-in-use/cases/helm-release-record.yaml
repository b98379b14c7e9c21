about: The chart never sends this type of Secret, and the check passes it too.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: helm.sh/release.v1
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    identityRef:
      name: login
