too-many-deletions:
  why: >-
    One bad prune, `kubectl delete --all` or deleted HelmRelease can destroy a whole fleet, and no deletion of a
    Cluster can be undone. The policy limits the loss with a budget, and needs no label on the Clusters. By default it
    counts Clusters that are at least 30 days old, and allows three of them, or 5% if that is more, to be deleted at
    once. A deletion counts while it is in progress, for up to 60 minutes.
  reports:
    - https://github.com/k0rdent/kcm/issues/1863
    - https://github.com/rancher/rancher/issues/34932
    - https://github.com/argoproj/argo-cd/issues/18480
    - https://github.com/argoproj/argo-cd/issues/18212
  releases: >-
    Based on the source of Cluster API at commit ae7ff047db and of Kubermatic at commit 2974df5bdc. When an
    ApplicationSet retries a refused deletion, the refusal holds only with Argo CD v3.5 or later.
  refused: fourth
  accepted: never-came-up
