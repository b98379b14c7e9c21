//! Project Syn's Lieutenant.

use kit::{Answer, ClusterType, Field, Group, Key, Kind, Object, Owner, Query, Read, Review, SECRET};

const GROUP: Group = Group::new("syn.tools", &["v1alpha1"], ClusterType::Lieutenant);
pub const CLUSTER: Kind = GROUP.kind("Cluster", "clusters");
pub const TENANT: Kind = GROUP.kind("Tenant", "tenants");
pub const TENANT_TEMPLATE: Kind = GROUP.kind("TenantTemplate", "tenanttemplates");
pub const GIT_REPO: Kind = GROUP.kind("GitRepo", "gitrepos");

pub const FINALIZER: &str = "cluster.lieutenant.syn.tools";
pub const TENANT_NAME: &str = "spec.tenantRef.name";

pub const CLUSTERS: Read = Read::list_per_namespace(
    CLUSTER,
    &[
        "spec.tenantRef",
        "spec.enableCompilePipeline",
        "spec.gitRepoTemplate.repoType",
        "spec.gitRepoTemplate.accessToken",
    ],
);
pub const TENANTS: Read = Read::get(TENANT, &["spec.clusterTemplate"]);
pub const API_SECRETS: Read = Read::get(SECRET, &["data.endpoint", "data.token"]);

pub fn clusters_of<'a>(tenant: &Object<'a>) -> Query<'a> {
    Query::all(&CLUSTERS).in_namespace(tenant.namespace()).having(Key::Field(TENANT_NAME), tenant.name())
}

/// The Cluster or Tenant for which the operator made this GitRepo.
pub fn repository_owner<'a>(repository: &Object<'a>) -> Option<Owner<'a>> {
    repository.owner(&CLUSTER).or_else(|| repository.owner(&TENANT))
}

/// A GitRepo's API Secret, and how to name it whether or not it exists.
pub fn api_secret<'a>(review: &Review<'a>, repository: &Object<'a>) -> (Answer<Object<'a>>, String) {
    let name = repository.at("spec.apiSecretRef.name").text();
    let namespace = match repository.at("spec.apiSecretRef.namespace").text() {
        "" => repository.namespace(),
        given => given,
    };
    (review.get(&API_SECRETS, namespace, name), SECRET.describe(namespace, name))
}

/// Whether a `tokenLifeTime` keeps the operator from making a bootstrap token.
pub fn is_bad_lifetime(text: &str) -> bool {
    !text.is_empty() && !crate::go::is_duration(text)
}

/// Of a GitRepo's `spec` or a `gitRepoTemplate`.
pub fn is_managed(repository: Field<'_>) -> bool {
    repository.key("repoType").text() != "unmanaged"
}

/// Whether deleting this GitRepo makes the operator go to the Git server.
pub fn cleans_up_remote(repository: &Object<'_>) -> bool {
    repository.has_finalizer(FINALIZER) && is_managed(repository.at("spec"))
}
