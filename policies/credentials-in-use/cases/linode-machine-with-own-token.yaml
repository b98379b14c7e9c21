about: A machine may name another token than its cluster does.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- LinodeMachine team-a/edge-1-a
- Delete the Cluster first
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
      name: other
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
  kind: LinodeMachine
  metadata:
    name: edge-1-a
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
  spec:
    credentialsRef:
      name: login
