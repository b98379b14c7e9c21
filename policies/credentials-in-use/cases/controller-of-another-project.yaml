about: A controller that is not known may know a better order.
policy: credentials-in-use
operation: DELETE
expect: allow
user: system:serviceaccount:orchard-system:manager
pod: manager-0
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    identityRef:
      name: login
