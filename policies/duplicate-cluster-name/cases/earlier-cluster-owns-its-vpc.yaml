about: The provider made the earlier VPC and tagged it, so the newcomer would find and adopt it.
policy: duplicate-cluster-name
operation: CREATE
expect: deny
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: shop
    namespace: team-b
  spec:
    region: eu-west-1
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: shop
    namespace: team-a
    uid: 42ac8a7a-6701-5b01-8625-4ce273c34563
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: shop
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: shop
    namespace: team-a
    uid: 3fd77dcf-a44f-5843-a221-6d1fe99ab0ec
  spec:
    region: eu-west-1
    network:
      vpc:
        id: vpc-0a1b2c3d4e5f60718
        tags:
          sigs.k8s.io/cluster-api-provider-aws/cluster/shop: owned
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: shop
    namespace: team-b
    uid: d70b1b2a-dca5-5dd9-b187-5ce8c64cd6cf
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: shop
