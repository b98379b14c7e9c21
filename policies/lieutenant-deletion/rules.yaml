deletion-protected:
  why: >-
    The operator removes a Cluster's Vault entries and a GitRepo's remote before it reads this annotation, and never
    reads it on a Tenant. Without this rule, the annotation does not save the data.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: protected-by-any-word
  accepted: cluster-ordinary

tenant-has-clusters:
  why: >-
    A Tenant owns its Clusters, so they are deleted with it and lose their Vault entries. Unless the deletion is in
    the foreground, they then stay terminating, because their Tenant has gone.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: tenant-with-cluster
  accepted: tenant-without-clusters

repository-at-risk:
  why: >-
    The garbage collector deletes the GitRepo with its owner, and this policy lets the collector pass. The GitRepo
    would stay terminating, and a protected one may lose its remote first.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: cluster-repo-still-protected
  accepted: cluster-ordinary

tenant-gone:
  why: >-
    The operator removes the Cluster's Vault entries, and then fails to get its Tenant. The Cluster stays terminating
    until the Tenant is created again.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: cluster-tenant-gone
  accepted: cluster-never-reconciled

reconcile-fails:
  why: >-
    Deletion is part of the ordinary reconcile, and any error ends that before the finalizers are removed. The Cluster
    stays terminating, and may already have lost its Vault entries.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: cluster-template-broken
  accepted: cluster-ordinary

api-secret-unusable:
  why: >-
    The operator reads the API Secret before it handles a GitRepo's deletion. Without a usable one, the GitRepo stays
    terminating.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: repo-secret-gone
  accepted: repo-unmanaged

repository-owner-live:
  why: >-
    The operator deletes or archives the remote, and the Cluster or Tenant then creates the GitRepo again. The
    repository comes back empty, or cannot be adopted.
  releases: lieutenant-operator, which was read at commit 89518a6. The harm was reproduced on v1.13.1.
  refused: repo-of-live-cluster
  accepted: repo-retained-and-adopted

retain-has-no-effect:
  why: >-
    The operator's Vault code has no branch for `Retain`. If you rely on this field to keep the Cluster's secrets,
    copy them before you delete it.
  releases: Before lieutenant-operator v1.11.0 the deletion sticks. Since then the field is ignored for Vault.
  refused: cluster-retain
  accepted: cluster-ordinary

template-may-fail:
  why: >-
    The operator renders the Tenant's template after it has removed the Cluster's Vault entries. If the template fails
    for this Cluster, the Cluster stays terminating.
  releases: lieutenant-operator, which was read at commit 89518a6.
  refused: template-fault-in-a-branch
  accepted: cluster-ordinary

template-too-complex:
  why: >-
    The checker limits its work so that it answers before admission times out. A fault in the unchecked part of the
    Tenant's template would leave the Cluster terminating.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused: template-past-the-limits
  accepted: cluster-ordinary
