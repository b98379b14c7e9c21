part-of-another-cluster:
  why: >-
    A copied Cluster that still names the original's infrastructure or control plane becomes its second owner.
    Deleting the copy then deletes it from under the original.
  releases: Cluster API, which was read at commit ae7ff047db. A test shows the harm on v1.14.
  refused: copied-cluster
  accepted: own-update

part-of-terminating-cluster:
  why: >-
    The other Cluster's controller deletes the object as part of its teardown, so this Cluster is about to lose it.
  releases: Cluster API, which was read at commit ae7ff047db.
  refused: original-terminating
  accepted: own-update

part-may-be-handed-over:
  why: >-
    The same commit may point the other Cluster elsewhere next, and a refusal could stop that. If it does not, both
    Clusters own the object, and deleting either one deletes it.
  releases: Cluster API, which was read at commit ae7ff047db.
  refused: part-handed-over-in-one-commit
  accepted: own-update

template-as-part:
  why: >-
    Cluster API waits for a status that a template never gets. It also takes the template for its own object, and
    deletes it with the Cluster, Machine or MachinePool.
  releases: Cluster API, which was read at commit ae7ff047db. A test shows the harm on v1.14.
  refused: machine-names-template
  accepted: pool-names-configuration

template-in-managed-pool:
  why: >-
    A bootstrap template never produces bootstrap data. This is only a warning, because a MachinePool that the cloud
    manages may work without any.
  releases: Cluster API, which was read at commit ae7ff047db.
  refused: managed-pool-names-template
  accepted: pool-names-configuration

one-template-in-both-roles:
  why: >-
    The topology controller makes one object for each role. Every Cluster of the ClusterClass therefore gets two
    control planes.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/6126
  releases: Cluster API, which was read at commit ae7ff047db.
  refused: class-uses-one-template-twice
  accepted: class-with-two-templates

part-as-template:
  why: >-
    Each new Machine's infrastructure and bootstrap configuration are copied from a template. With any other kind, no
    working Machine is made.
  reports:
    - https://github.com/k8s-proxmox/cluster-api-provider-proxmox/issues/8
  releases: Cluster API, which was read at commit ae7ff047db.
  refused: deployment-names-machine
  accepted: shared-templates

kind-not-installed:
  why: >-
    A Cluster that names a misspelt kind never comes up, and cannot be deleted. This is only a warning, because the
    provider may be installed next.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/1566
  releases: Cluster API, which was read at commit ae7ff047db.
  refused: unknown-kind
  accepted: parts-arrive-later
