deletion-protected:
  why: >-
    The operator removes a Cluster's Vault entries and a GitRepo's remote repository before it reads the annotation
    `syn.tools/protected-delete`, and never reads that annotation on a Tenant. Without this rule, the annotation does
    not save the data.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: protected-by-any-word
  accepted: cluster-ordinary

tenant-has-clusters:
  why: >-
    A Tenant owns its Clusters, so they are deleted with it and lose their Vault entries. Unless the Tenant is deleted
    with foreground cascading, the Clusters then stay terminating, because their Tenant no longer exists.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: tenant-with-cluster
  accepted: tenant-without-clusters

repository-at-risk:
  why: >-
    The garbage collector deletes a GitRepo with its owner, and this policy exempts the garbage collector, so the
    owner's deletion is checked instead. A GitRepo that is protected or cannot finish deleting would stay terminating,
    and a protected one may lose its remote repository first.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: cluster-repo-still-protected
  accepted: cluster-ordinary

tenant-gone:
  why: >-
    The operator removes the Cluster's Vault entries, and then fails to get its Tenant. The Cluster stays terminating
    until the Tenant is created again.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: cluster-tenant-gone
  accepted: cluster-never-reconciled

reconcile-fails:
  why: >-
    Deletion is part of the ordinary reconcile, and any error ends the reconcile before the finalizers are removed.
    The Cluster stays terminating, and may already have lost its Vault entries.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: cluster-template-broken
  accepted: cluster-ordinary

api-secret-unusable:
  why: >-
    The operator reads the API Secret before it handles a GitRepo's deletion. Without a usable Secret, the GitRepo
    stays terminating.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: repo-secret-gone
  accepted: repo-unmanaged

repository-owner-live:
  why: >-
    When a GitRepo is deleted, the operator deletes or archives the remote repository. The Cluster or Tenant that owns
    it then creates the GitRepo again. The repository comes back empty, or cannot be adopted.
  releases: Based on the source of lieutenant-operator at commit 89518a6. The problem was reproduced on v1.13.1.
  refused: repo-of-live-cluster
  accepted: repo-retained-and-adopted

retain-has-no-effect:
  why: >-
    The operator's Vault code does not handle `deletionPolicy: Retain`. If you rely on this field to keep the
    Cluster's secrets, copy them before you delete the Cluster.
  releases: Before lieutenant-operator v1.11.0 the deletion hangs. In v1.11.0 and later, the field is ignored for Vault.
  refused: cluster-retain
  accepted: cluster-ordinary

template-may-fail:
  why: >-
    The operator renders the Tenant's template after it has removed the Cluster's Vault entries. If the template fails
    for this Cluster, the Cluster stays terminating.
  releases: Based on the source of lieutenant-operator at commit 89518a6.
  refused: template-fault-in-a-branch
  accepted: cluster-ordinary

template-too-complex:
  why: >-
    The policy limits its work so that it answers before admission times out. A fault in the unchecked part of the
    Tenant's template would leave the Cluster terminating.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused: template-past-the-limits
  accepted: cluster-ordinary
