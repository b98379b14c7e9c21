cluster-paused:
  why: >-
    The controller stops at the pause before it looks at deletion, so the Cluster hangs. The deletion cannot be
    undone, and the cluster is torn down whenever someone unpauses it.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/4584
    - https://github.com/kubermatic/kubermatic/issues/1563
  releases: >-
    Cluster API, which was read at commit ae7ff047db, and Kubermatic, at commit 2974df5bdc. A test shows the harm on
    Cluster API v1.14.
  refused: paused-field
  accepted: unpaused

paused-in-deleted-project:
  why: >-
    The Cluster hangs until it is unpaused. This is only a warning, because a Project's clean-up stops at its first
    failed deletion, and a refusal would keep its other clusters running.
  releases: Kubermatic, which was read at commit 2974df5bdc.
  refused: kubermatic-project-deleted
  accepted: unpaused
