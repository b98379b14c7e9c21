broken-cluster-template:
  why: >-
    The operator renders the Tenant's template in every reconcile of a Cluster, and any error ends that reconcile. One
    broken string stops every Cluster of the Tenant from being updated or deleted.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: template-unknown-function
  accepted: template-valid

pipeline-variable-conflict:
  why: >-
    The operator panics on a literal token where it expects a reference to a Secret, and the Tenant's Clusters then
    cannot finish deleting. It also writes a `value` into `COMMODORE_API_URL` and `CLUSTERS`, which conflicts with a
    `valueFrom` there.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: literal-api-token
  accepted: pipeline-token-from-secret

broken-ci-variable:
  why: The operator cannot work out the variable's value, so it stops updating the repository.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: variable-with-both
  accepted: variable-of-unmanaged-repo

bad-token-lifetime:
  why: >-
    Go's durations have no unit for days, so a value such as `7d` does not parse. Making the bootstrap token is the
    first step of a reconcile, so the Cluster gets neither a token nor anything after it.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: token-lifetime-days
  accepted: cluster-inherits-repo-settings

no-tenant:
  why: >-
    Every reconcile of a Cluster gets its Tenant, and stops if it cannot. The Cluster then never gets its repository.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: cluster-without-tenant
  accepted: cluster-inherits-repo-settings

moved-to-absent-tenant:
  why: >-
    A Cluster that works today would stop being reconciled. If it were deleted in that state, it would lose its Vault
    entries and then stay terminating.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: cluster-moved-to-absent-tenant
  accepted: cluster-before-tenant

tenant-missing:
  why: >-
    The Cluster's reconcile fails until the Tenant exists. This is only a warning, because GitOps tools apply objects
    in any order.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: cluster-before-tenant
  accepted: cluster-inherits-repo-settings

no-api-secret:
  why: >-
    The operator needs the API Secret to reach the Git server. Without one it can neither create nor update the
    repository.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: repo-without-secret
  accepted: repo-with-its-secret

api-secret-missing:
  why: >-
    The operator cannot reach the Git server until the Secret exists. This is only a warning, because the Secret may
    be applied next.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: repo-before-its-secret
  accepted: repo-with-its-secret

repository-name-taken:
  why: >-
    Each Cluster and each Tenant gets a GitRepo of its own name. With one name, both would write the same GitRepo, and
    deleting its owner would take it from the other.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: cluster-named-like-its-tenant
  accepted: cluster-inherits-repo-settings

template-may-fail:
  why: >-
    The Tenant's template may render for today's Clusters and fail for another. The operator could then neither update
    nor delete that Cluster.
  releases: lieutenant-operator, which was read at commit 89518a6.
  refused: template-fault-in-a-branch
  accepted: template-lower-case-keys-of-maps

template-too-complex:
  why: >-
    The checker limits its work so that it answers before admission times out. A fault in the unchecked part would
    stop the reconciles of the Tenant's Clusters.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused: template-past-the-limits
  accepted: template-valid
