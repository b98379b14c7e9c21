broken-cluster-template:
  why: >-
    The operator renders the Tenant's template in every reconcile of a Cluster, and any error ends that reconcile. One
    broken string stops every Cluster of the Tenant from being updated or deleted.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: template-unknown-function
  accepted: template-valid

pipeline-variable-conflict:
  why: >-
    With the compile pipeline on, the operator panics if the CI variable for an API token has a literal value instead
    of a reference to a Secret. The Tenant's Clusters then cannot finish deleting. The operator also writes a `value`
    into `COMMODORE_API_URL` and `CLUSTERS`, which conflicts with a `valueFrom` there.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: literal-api-token
  accepted: pipeline-token-from-secret

broken-ci-variable:
  why: The operator cannot determine the CI variable's value, so it stops updating the repository.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: variable-with-both
  accepted: variable-of-unmanaged-repo

bad-token-lifetime:
  why: >-
    Go's durations have no unit for days, so a value such as `7d` does not parse. Making the bootstrap token is the
    first step of a reconcile, so the Cluster gets no token and the later steps never run.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: token-lifetime-days
  accepted: cluster-inherits-repo-settings

no-tenant:
  why: >-
    Every reconcile of a Cluster reads its Tenant, and stops if the Tenant cannot be found. The Cluster then never
    gets its repository.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: cluster-without-tenant
  accepted: cluster-inherits-repo-settings

moved-to-absent-tenant:
  why: >-
    A working Cluster stops being reconciled once it refers to a Tenant that does not exist. If it were deleted in
    that state, it would lose its Vault entries and then stay terminating.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: cluster-moved-to-absent-tenant
  accepted: cluster-before-tenant

tenant-missing:
  why: >-
    The Cluster's reconcile fails until the Tenant exists. This is only a warning, because GitOps tools apply objects
    in any order.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: cluster-before-tenant
  accepted: cluster-inherits-repo-settings

no-api-secret:
  why: >-
    The operator needs the API Secret to reach the Git server. Without one it can neither create nor update the
    repository.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: repo-without-secret
  accepted: repo-with-its-secret

api-secret-missing:
  why: >-
    The operator cannot reach the Git server until the Secret exists. This is only a warning, because the Secret may
    be applied next.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: repo-before-its-secret
  accepted: repo-with-its-secret

repository-name-taken:
  why: >-
    Each Cluster and each Tenant gets a GitRepo with the same name as itself. If a Cluster and a Tenant share a name,
    both write the same GitRepo, and deleting the one that owns the GitRepo deletes it for both.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: cluster-named-like-its-tenant
  accepted: cluster-inherits-repo-settings

template-may-fail:
  why: >-
    The Tenant's template may render for today's Clusters and fail for another. The operator could then neither update
    nor delete that Cluster.
  releases: Based on the source of lieutenant-operator at commit 89518a6.
  refused: template-fault-in-a-branch
  accepted: template-lower-case-keys-of-maps

template-too-complex:
  why: >-
    The policy limits its work so that it answers before admission times out. A fault in the unchecked part would stop
    the reconciles of the Tenant's Clusters.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused: template-past-the-limits
  accepted: template-valid
