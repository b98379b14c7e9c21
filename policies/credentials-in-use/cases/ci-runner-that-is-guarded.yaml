about: A runner in a pod is judged once it is listed.
policy: credentials-in-use
operation: DELETE
expect: deny
user: system:serviceaccount:ci:runner
pod: job-17
settings:
  guardedAccounts:
  - ci:*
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
