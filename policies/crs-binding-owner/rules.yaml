binding-relinked:
  why: >-
    Velero drops owner references on restore, and Cluster API cannot reconcile a binding that has lost its link. A
    binding has the name of its Cluster, so the policy puts the link back. Turning this rule off silences the warning
    and keeps the repair.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/4105
  releases: >-
    Cluster API v0.3.8 to v1.0.5 crash on an unlinked binding, v1.1 to v1.3 skip it, and v1.4 to v1.14 fail on it for
    ever. A test shows the harm on Cluster API v1.14.
  refused: restored-after-cluster
  accepted: upgrade-migration

unlinked-binding:
  why: >-
    One unlinked binding can crash the controller at every start, which stops it for all clusters. A refused binding
    shows in the restore's result and is still in the backup, so a second restore brings it back.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/4105
  releases: >-
    Cluster API v0.3.8 to v1.0.5 crash on an unlinked binding, v1.1 to v1.3 skip it, and v1.4 to v1.14 fail on it for
    ever. Only Velero v1.6 to v1.9 restore Clusters before their bindings by default.
  refused: restored-before-cluster
  accepted: created-by-old-controller

binding-still-unlinked:
  why: >-
    The binding is already stored, so refusing the update would not help. The controller cannot reconcile it until its
    Cluster exists or the binding is deleted.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/4105
  releases: >-
    Cluster API v0.3.8 to v1.0.5 crash on an unlinked binding, v1.1 to v1.3 skip it, and v1.4 to v1.14 fail on it for
    ever.
  refused: already-unlinked-update
  accepted: upgrade-migration

binding-cluster-missing:
  why: >-
    The controller deletes a binding whose Cluster is missing. The record of what was applied goes with it, so
    resources with the strategy `ApplyOnce` are created again if they are absent.
  releases: Every release of Cluster API that was read, from v0.3.12 to commit ae7ff047db.
  refused: named-cluster-missing
  accepted: created-by-old-controller
