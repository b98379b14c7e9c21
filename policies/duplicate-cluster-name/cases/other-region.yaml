about: Two Clusters have the same name but run in different AWS regions.
policy: duplicate-cluster-name
operation: CREATE
expect: allow
spares: [cluster-name-taken, cluster-name-may-be-taken]
mentions: []
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-1
oldObject: null
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    region: eu-west-1
    identityRef:
      kind: AWSClusterRoleIdentity
      name: lab-account
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-b
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-b
  spec:
    region: us-east-2
    identityRef:
      kind: AWSClusterRoleIdentity
      name: lab-account
