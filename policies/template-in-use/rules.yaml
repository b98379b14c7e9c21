template-needed:
  why: >-
    Without its template, a MachineDeployment or a control plane can make no new Machine. Every template of a
    ClusterClass is loaded for each of its Clusters, so one that is missing stops them all.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/13536
    - https://github.com/rancher/cluster-api-provider-rke2/pull/1007
  releases: >-
    Cluster API, which was read at commit ae7ff047db. Before v1.12.6 a KubeadmControlPlane cannot finish deleting
    without its template. A test shows the harm on Cluster API v1.14.
  refused: control-plane-v1beta1
  accepted: same-name-other-kind

template-of-helm-pool:
  why: >-
    Helm deletes custom kinds in alphabetical order, so a MachineDeployment that leaves a chart loses its templates
    first. If the MachineDeployment stays, it can make no new Machine.
  releases: Cluster API, which was read at commit ae7ff047db.
  refused: helm-removes-pool
  accepted: pruned-after-rollout

template-still-draining:
  why: >-
    An ordinary rollout copes without the old template, so a GitOps tool may prune it at once. An in-place update
    still reads it, and fails without it.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/6588
  releases: Cluster API with the feature gate `InPlaceUpdates`, which was read at commit ae7ff047db.
  refused: pruned-during-rollout
  accepted: pruned-after-rollout
