template-needed:
  why: >-
    Without its template, a MachineDeployment or a control plane can make no new Machine. Every template of a
    ClusterClass is loaded for each of its Clusters, so one missing template stops the reconciliation of all those
    Clusters.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/13536
    - https://github.com/rancher/cluster-api-provider-rke2/pull/1007
  releases: >-
    Based on the source of Cluster API at commit ae7ff047db. Before v1.12.6 a KubeadmControlPlane cannot finish
    deleting without its template. A test reproduces the problem on Cluster API v1.14.
  refused: control-plane-v1beta1
  accepted: same-name-other-kind

template-of-helm-pool:
  why: >-
    Helm deletes custom kinds in alphabetical order, so when a MachineDeployment is removed from a chart, its
    templates are deleted first. If the MachineDeployment stays, it can make no new Machine.
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: helm-removes-pool
  accepted: pruned-after-rollout

template-still-draining:
  why: >-
    An ordinary rollout does not need the old template, so a GitOps tool may prune it at once. An in-place update
    still reads the old template, and fails if the template is missing.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/6588
  releases: Cluster API with the feature gate `InPlaceUpdates`. Based on the source at commit ae7ff047db.
  refused: pruned-during-rollout
  accepted: pruned-after-rollout
