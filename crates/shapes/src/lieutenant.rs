//! Project Syn's Lieutenant.

use kit::{Field, Kind, Object, Place};

const GROUP: Kind = Kind::group("syn.tools", &["v1alpha1"], Place::Lieutenant);
pub const CLUSTER: Kind = GROUP.sibling("Cluster", "clusters");
pub const TENANT: Kind = GROUP.sibling("Tenant", "tenants");
pub const TENANT_TEMPLATE: Kind = GROUP.sibling("TenantTemplate", "tenanttemplates");
pub const GIT_REPO: Kind = GROUP.sibling("GitRepo", "gitrepos");

pub const FINALIZER: &str = "cluster.lieutenant.syn.tools";

/// Of a GitRepo's `spec` or a `gitRepoTemplate`.
pub fn is_managed(repository: Field<'_>) -> bool {
    repository.key("repoType").text() != "unmanaged"
}

/// Whether deleting this GitRepo makes the operator go to the Git server.
pub fn cleans_up_remote(repository: &Object<'_>) -> bool {
    repository.has_finalizer(FINALIZER) && is_managed(repository.at("spec"))
}
