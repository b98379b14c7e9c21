part-of-another-cluster:
  why: >-
    A copied Cluster that still names the original's infrastructure or control plane becomes a second owner of that
    object. Deleting the copy then deletes the object, which the original still needs.
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: copied-cluster
  accepted: own-update

part-of-terminating-cluster:
  why: >-
    The infrastructure or control plane that this Cluster refers to belongs to another Cluster that is being deleted.
    That teardown deletes the object, so this Cluster is about to lose it.
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: original-terminating
  accepted: own-update

part-may-be-handed-over:
  why: >-
    Another Cluster refers to the same infrastructure or control plane. The same commit may change that Cluster's
    reference next, and a refusal could block the change, so this is only a warning. If the reference stays, both
    Clusters own the object, and deleting either Cluster deletes the object.
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: part-handed-over-in-one-commit
  accepted: own-update

template-as-part:
  why: >-
    If a reference names a template instead of a concrete object, Cluster API waits for a status that a template never
    gets. Cluster API also takes ownership of the template, and deletes it with the Cluster, Machine or MachinePool.
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: machine-names-template
  accepted: pool-names-configuration

template-in-managed-pool:
  why: >-
    A bootstrap template never produces bootstrap data. This is only a warning, because a MachinePool that the cloud
    manages may work without bootstrap data.
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: managed-pool-names-template
  accepted: pool-names-configuration

one-template-in-both-roles:
  why: >-
    The topology controller creates one object from the control plane template and another from the infrastructure
    template. If both are the same template, every Cluster of the ClusterClass gets two control planes.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/6126
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: class-uses-one-template-twice
  accepted: class-with-two-templates

part-as-template:
  why: >-
    Each new Machine's infrastructure and bootstrap configuration are copied from a template. If the reference names a
    kind that is not a template, no working Machine is created.
  reports:
    - https://github.com/k8s-proxmox/cluster-api-provider-proxmox/issues/8
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: deployment-names-machine
  accepted: shared-templates

kind-not-installed:
  why: >-
    A Cluster that names a misspelt kind never comes up, and cannot be deleted. This is only a warning, because the
    provider may be installed next.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/1566
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: unknown-kind
  accepted: parts-arrive-later
