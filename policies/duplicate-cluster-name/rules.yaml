cluster-name-taken:
  why: >-
    The AWS provider finds a cluster's VPC and other resources by the Cluster's name, without its namespace. A second
    Cluster with the same name therefore takes over the resources of the first.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/969
  releases: Based on the source of the AWS provider at commit 2cf09d785.
  refused: cluster-arrives-last
  accepted: other-region

cluster-name-may-be-taken:
  why: >-
    Two Clusters share a name, an AWS region and an identity, but this is only a warning: different
    `cluster.x-k8s.io/watch-filter` labels may mean different AWS accounts, and a Cluster with its own VPC does not
    take over the other's. Within one account, the names of classic load balancers and the tags of addresses still
    collide.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/969
  releases: Based on the source of the AWS provider at commit 2cf09d785.
  refused: own-vpc
  accepted: other-region
