cluster-paused:
  why: >-
    The controller does not process the deletion of a paused Cluster, so the Cluster stays terminating. The deletion
    cannot be undone, and the cluster is torn down whenever someone unpauses it.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/4584
    - https://github.com/kubermatic/kubermatic/issues/1563
  releases: >-
    Based on the source of Cluster API at commit ae7ff047db and of Kubermatic at commit 2974df5bdc. A test reproduces
    the problem on Cluster API v1.14.
  refused: paused-field
  accepted: unpaused

paused-in-deleted-project:
  why: >-
    A paused Cluster in a deleted Kubermatic Project stays terminating until it is unpaused. This is only a warning,
    because a Project's clean-up stops at its first failed deletion, and a refusal would keep its other clusters
    running.
  releases: Based on the source of Kubermatic at commit 2974df5bdc.
  refused: kubermatic-project-deleted
  accepted: unpaused
