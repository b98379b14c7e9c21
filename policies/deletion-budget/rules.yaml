too-many-deletions:
  why: >-
    One bad prune, `kubectl delete --all` or deleted HelmRelease can destroy a whole fleet, and no deletion of a
    Cluster can be undone. The budget limits the loss without any label on the Clusters.
  reports:
    - https://github.com/k0rdent/kcm/issues/1863
    - https://github.com/rancher/rancher/issues/34932
    - https://github.com/argoproj/argo-cd/issues/18480
    - https://github.com/argoproj/argo-cd/issues/18212
  releases: >-
    Cluster API, which was read at commit ae7ff047db, and Kubermatic, at commit 2974df5bdc. An ApplicationSet that
    retries stays refused only from Argo CD v3.5.
  refused: fourth
  accepted: never-came-up
