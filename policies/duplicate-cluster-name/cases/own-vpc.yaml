about: Two Clusters have the same name, AWS region and identity, but use separate VPCs.
policy: duplicate-cluster-name
operation: CREATE
expect: warn
spares:
- cluster-name-taken
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: edge-1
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
    network:
      vpc:
        id: vpc-0a1b2c3d
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-b
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: edge-1
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-b
  spec:
    region: eu-west-1
    identityRef:
      kind: AWSClusterRoleIdentity
      name: lab-account
