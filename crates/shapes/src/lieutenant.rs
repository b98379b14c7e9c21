//! Project Syn's Lieutenant.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use kit::json::Json;
use kit::{Answer, ClusterType, Field, Group, Key, Kind, Object, Owner, Query, Read, Review, SECRET};

const GROUP: Group = Group::new("syn.tools", &["v1alpha1"], ClusterType::Lieutenant);
pub const CLUSTER: Kind = GROUP.kind("Cluster", "clusters");
pub const TENANT: Kind = GROUP.kind("Tenant", "tenants");
pub const TENANT_TEMPLATE: Kind = GROUP.kind("TenantTemplate", "tenanttemplates");
pub const GIT_REPO: Kind = GROUP.kind("GitRepo", "gitrepos");

pub const FINALIZER: &str = "cluster.lieutenant.syn.tools";
/// The compile pipeline's controller adds this to every Cluster, and removes it as it reconciles the Tenant.
pub const PIPELINE_FINALIZER: &str = "cluster.lieutenant.syn.tools/pipelines";
pub const PROTECTION: &str = "syn.tools/protected-delete";
pub const REPOSITORY_TEMPLATE: &str = "spec.gitRepoTemplate";
pub const PIPELINE_ENABLED: &str = "spec.compilePipeline.enabled";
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
pub const CLUSTER_REPOSITORIES: Read = Read::get(CLUSTER, &[REPOSITORY_TEMPLATE]);
pub const TENANTS: Read = Read::get(TENANT, &["spec.clusterTemplate", REPOSITORY_TEMPLATE, PIPELINE_ENABLED]);
pub const API_SECRETS: Read = Read::get(SECRET, &["data.endpoint", "data.token"]);

pub fn clusters_of<'a>(tenant: &Object<'a>) -> Query<'a> {
    Query::all(&CLUSTERS).in_namespace(tenant.namespace()).having(Key::Field(TENANT_NAME), tenant.name())
}

/// Like the operator, this treats any value that is not a spelling of false as protection.
pub fn is_protected(object: &Object<'_>) -> bool {
    object.annotation(PROTECTION).is_some_and(|value| !crate::go::is_false(value))
}

/// The Cluster or Tenant for which the operator made this GitRepo.
pub fn repository_owner<'a>(repository: &Object<'a>) -> Option<Owner<'a>> {
    repository.owner(&CLUSTER).or_else(|| repository.owner(&TENANT))
}

/// The Cluster or Tenant with the same name as this GitRepo. The operator overwrites the GitRepo's spec with that
/// object's `gitRepoTemplate`, whatever the owner references say.
pub fn namesake<'a>(review: &Review<'a>, repository: &Object<'a>) -> Answer<Object<'a>> {
    let get = |read| review.get(read, repository.namespace(), repository.name());
    match get(&CLUSTER_REPOSITORIES) {
        Answer::Absent | Answer::Unavailable => get(&TENANTS),
        answer => answer,
    }
}

/// Looks up the API Secret of a GitRepo's `spec` or a `gitRepoTemplate`, and also returns its name for a message.
pub fn api_secret<'a>(
    review: &Review<'a>,
    namespace: &str,
    repository: Field<'a>,
) -> (Answer<Object<'a>>, String) {
    let (namespace, name) = api_secret_name(namespace, repository);
    (review.get(&API_SECRETS, namespace, name), SECRET.describe(namespace, name))
}

/// The id of the repository's API Secret, whether or not it exists.
pub fn api_secret_id(namespace: &str, repository: Field<'_>) -> kit::ObjectId {
    let (namespace, name) = api_secret_name(namespace, repository);
    SECRET.id(namespace, name)
}

fn api_secret_name<'n, 'a: 'n>(namespace: &'n str, repository: Field<'a>) -> (&'n str, &'n str) {
    let given = repository.at("apiSecretRef.namespace").text();
    (if given.is_empty() { namespace } else { given }, repository.at("apiSecretRef.name").text())
}

/// Whether a `tokenLifeTime` keeps the operator from making a bootstrap token.
pub fn is_bad_lifetime(text: &str) -> bool {
    !text.is_empty() && !crate::go::is_duration(text)
}

/// Whether the operator manages the repository. Takes a GitRepo's `spec` or a `gitRepoTemplate`.
pub fn is_managed(repository: Field<'_>) -> bool {
    repository.key("repoType").text() != "unmanaged"
}

/// The CI variables of a GitRepo's `spec` or a `gitRepoTemplate`.
pub fn ci_variables(repository: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    repository.key("ciVariables").items_besides(is_sound_reference)
}

/// Whether the variable is a complete Secret reference. The operator adds such a variable to a Tenant for each of its
/// Clusters. They are valid and can be numerous, so the checks skip them.
fn is_sound_reference(variable: Json<'_>) -> bool {
    let source = variable.at("valueFrom.secretKeyRef");
    let is_given = |part| source.get(part).as_str().is_some_and(|text| !text.is_empty());
    is_given("name") && is_given("key") && variable.get("value").is_null()
}

/// The variables that the compile pipeline may write to, with their names. If a name repeats, only the first variable
/// is returned. The list is empty if the pipeline is off. Takes a Tenant or a TenantTemplate.
pub fn pipeline_variables<'a>(tenant: &Object<'a>) -> Vec<(&'a str, Field<'a>)> {
    if !tenant.at(PIPELINE_ENABLED).is_true() {
        return Vec::new();
    }
    let mut seen = BTreeSet::new();
    let named =
        ci_variables(tenant.at(REPOSITORY_TEMPLATE)).map(|variable| (variable.key("name").text(), variable));
    named.filter(|(name, _)| seen.insert(*name)).collect()
}

/// The live Clusters that are in the Tenant's compile pipeline. A TenantTemplate has none.
pub fn pipeline_members<'a>(review: &Review<'a>, tenant: &Object<'a>) -> Vec<Object<'a>> {
    if !tenant.is(&TENANT) {
        return Vec::new();
    }
    let is_member = |cluster: &Object<'a>| {
        cluster.at("spec.enableCompilePipeline").is_true()
            && !cluster.is_terminating()
            && !cluster.is_malformed()
    };
    review.listed(clusters_of(tenant)).filter(is_member).collect()
}

/// A token that the compile pipeline manages, given without `valueFrom.secretKeyRef`. The operator panics on it
/// before it removes [`PIPELINE_FINALIZER`] from any of the Tenant's Clusters.
pub struct LiteralToken<'a> {
    pub name: &'a str,
    pub variable: Field<'a>,
    /// The Cluster whose access token it is, if it is not the Tenant's own API token.
    pub cluster: Option<Object<'a>>,
}

impl LiteralToken<'_> {
    /// Records that the fault depends on the Cluster's `repoType` and `accessToken.secretRef`, so that the CLI does not
    /// deny while either value is unknown.
    pub fn with_grounds(&self, fault: kit::Fault) -> kit::Fault {
        let Some(cluster) = &self.cluster else { return fault };
        let fields =
            ["repoType", "accessToken.secretRef"].map(|path| cluster.at(REPOSITORY_TEMPLATE).at(path));
        fields.into_iter().fold(fault, |fault, field| fault.rests_on(cluster, field))
    }
}

/// `variables` are the Tenant's [`pipeline_variables`].
pub fn literal_tokens<'a>(
    review: &Review<'a>,
    tenant: &Object<'a>,
    variables: &[(&'a str, Field<'a>)],
) -> Vec<LiteralToken<'a>> {
    let clusters = LazyCell::new(|| clusters_by_token_suffix(review, tenant));
    let literal = |&(name, variable): &(&'a str, Field<'a>)| {
        if variable.at("valueFrom.secretKeyRef").is_set() {
            return None;
        }
        let cluster = match name.strip_prefix("ACCESS_TOKEN_") {
            Some(suffix) => Some(*clusters.get(suffix)?),
            None if name == "COMMODORE_API_TOKEN" => None,
            None => return None,
        };
        Some(LiteralToken { name, variable, cluster })
    };
    variables.iter().filter_map(literal).collect()
}

/// The Clusters for which the operator keeps a variable `ACCESS_TOKEN_<suffix>`.
fn clusters_by_token_suffix<'a>(review: &Review<'a>, tenant: &Object<'a>) -> BTreeMap<String, Object<'a>> {
    let mut clusters = BTreeMap::new();
    for cluster in pipeline_members(review, tenant) {
        let repository = cluster.at(REPOSITORY_TEMPLATE);
        if is_managed(repository)
            && !repository.at("accessToken.secretRef").text().is_empty()
            && !cluster.is_malformed()
        {
            clusters.insert(cluster.name().replace('-', "_"), cluster);
        }
    }
    clusters
}
