binding-relinked:
  why: >-
    Velero drops owner references on restore, and Cluster API cannot reconcile a ClusterResourceSetBinding that is not
    linked to its Cluster. A binding has the same name as its Cluster, so the policy mutates the binding to restore
    the link. Turning this rule off silences the warning, but the binding is still mutated.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/4105
  releases: >-
    Cluster API v0.3.8 to v1.0.5 crash on a binding that is not linked to a Cluster, v1.1 to v1.3 skip the binding,
    and v1.4 to v1.14 fail on it endlessly. A test reproduces the problem on Cluster API v1.14.
  refused: restored-after-cluster
  accepted: upgrade-migration

unlinked-binding:
  why: >-
    A ClusterResourceSetBinding is unlinked if neither an owner reference nor `spec.clusterName` names its Cluster.
    One such binding can crash the controller at every start, which affects all clusters. A refused binding shows in
    the restore's result and is still in the backup, so a second restore brings it back.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/4105
  releases: >-
    Cluster API v0.3.8 to v1.0.5 crash on a binding that is not linked to a Cluster, v1.1 to v1.3 skip the binding,
    and v1.4 to v1.14 fail on it endlessly. Only Velero v1.6 to v1.9 restore Clusters before their bindings by
    default.
  refused: restored-before-cluster
  accepted: created-by-old-controller

binding-still-unlinked:
  why: >-
    The ClusterResourceSetBinding had no link to a Cluster before this update, so refusing the update would not help.
    The controller fails on the binding until its Cluster exists or the binding is deleted.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/4105
  releases: >-
    Cluster API v0.3.8 to v1.0.5 crash on a binding that is not linked to a Cluster, v1.1 to v1.3 skip the binding,
    and v1.4 to v1.14 fail on it endlessly.
  refused: already-unlinked-update
  accepted: upgrade-migration

binding-cluster-missing:
  why: >-
    The controller deletes a ClusterResourceSetBinding whose Cluster is missing. The binding's record of what was
    applied is lost, so resources with the strategy `ApplyOnce` are created again if they are absent.
  releases: Applies to every release of Cluster API whose source was read, from v0.3.12 to commit ae7ff047db.
  refused: named-cluster-missing
  accepted: created-by-old-controller
