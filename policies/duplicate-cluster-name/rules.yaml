cluster-name-taken:
  why: >-
    The AWS provider finds a cluster's VPC and other resources by the Cluster's name, without its namespace. The
    second Cluster therefore takes over the resources of the first.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/969
  releases: The AWS provider, which was read at commit 2cf09d785.
  refused: cluster-arrives-last
  accepted: other-region

cluster-name-may-be-taken:
  why: >-
    Another watch filter may mean another account, and a VPC of its own is not taken over. Within one account, the
    names of classic load balancers and the tags of addresses still collide.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/969
  releases: The AWS provider, which was read at commit 2cf09d785.
  refused: own-vpc
  accepted: other-region
