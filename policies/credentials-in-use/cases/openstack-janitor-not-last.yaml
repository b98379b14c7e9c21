about: The provider has yet to finish.
policy: credentials-in-use
operation: DELETE
expect: deny
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
    annotations:
      janitor.capi.stackhpc.com/credential-policy: delete
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    name: edge-1
    namespace: team-a
    deletionTimestamp: '2026-04-07T10:30:00Z'
    finalizers:
    - janitor.capi.stackhpc.com
    - openstackcluster.infrastructure.cluster.x-k8s.io
  spec:
    identityRef:
      name: login
