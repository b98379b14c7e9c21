//! Refuses deletions in Lieutenant that would destroy something protected, or would get stuck halfway.

mod repository;

use kit::text::quoted;
use kit::{Answer, FailsClosed, Field, Object, Policy, Read, Review, Rule, Watch};
use shapes::go;
use shapes::lieutenant::{
    API_SECRETS, CLUSTER, CLUSTER_REPOSITORIES, CLUSTERS, FINALIZER, GIT_REPO, PIPELINE_FINALIZER,
    PROTECTION, TENANT, TENANT_NAME, TENANTS, clusters_of, is_bad_lifetime, is_protected, literal_tokens,
    pipeline_variables,
};
use templating::{Grader, Wording, cluster_template};

pub static POLICY: Policy = Policy {
    name: "lieutenant-deletion",
    summary: "Refuses Lieutenant deletions that would destroy protected data or never finish.",
    watches: || vec![Watch::deletes(&[CLUSTER, TENANT, GIT_REPO])],
    reads: || vec![CLUSTERS, CLUSTER_REPOSITORIES, TENANTS, REPOSITORIES, API_SECRETS],
    rules: &[
        PROTECTED,
        TENANT_HAS_CLUSTERS,
        REPOSITORY_AT_RISK,
        TENANT_GONE,
        RECONCILE_FAILS,
        API_SECRET_UNUSABLE,
        OWNER_LIVE,
        RETAIN,
        templating::MAY_FAIL,
        templating::TOO_COMPLEX,
    ],
    fails_closed: Some(FailsClosed { rules: &[PROTECTED], condition: is_protected_condition }),
    check,
    ..Policy::BASE
};

const REPOSITORIES: Read =
    Read::get(GIT_REPO, &["spec.apiSecretRef", "spec.repoType", "spec.deletionPolicy"]);

const PROTECTED: Rule = Rule::deny("deletion-protected", "The object has `syn.tools/protected-delete`.");
const TENANT_HAS_CLUSTERS: Rule = Rule::deny("tenant-has-clusters", "A Cluster still needs the Tenant.");
const REPOSITORY_AT_RISK: Rule = Rule::deny(
    "repository-at-risk",
    "The Cluster's or Tenant's own GitRepo is protected, or has no usable API Secret, and would go with it.",
);
const TENANT_GONE: Rule = Rule::deny("tenant-gone", "The Cluster's Tenant does not exist.");
const RECONCILE_FAILS: Rule = Rule::deny(
    "reconcile-fails",
    "The Tenant's template, a literal token among its CI variables, or the Cluster's `tokenLifeTime` stops the Cluster's deletion.",
);
const API_SECRET_UNUSABLE: Rule = Rule::deny(
    "api-secret-unusable",
    "A managed GitRepo's API Secret is absent, or lacks `endpoint` or `token`.",
);
const OWNER_LIVE: Rule = Rule::deny(
    "repository-owner-live",
    "The Cluster or Tenant of the GitRepo's name is live, and would create it again over a lost remote.",
);
const RETAIN: Rule =
    Rule::warn("retain-has-no-effect", "`deletionPolicy: Retain` does not keep a Cluster's Vault entries.");

const STICKS: &str = "so the Cluster's finalizer would never be removed";

fn is_protected_condition() -> String {
    let (annotations, off) = ("oldObject.metadata.annotations", go::SPELLINGS_OF_FALSE.join("', '"));
    format!(
        "has({annotations}) && '{PROTECTION}' in {annotations} && !({annotations}['{PROTECTION}'] in ['{off}'])"
    )
}

fn check(review: &Review<'_>) {
    // The garbage collector and the namespace controller would retry a refused deletion for ever.
    if kit::CASCADERS.contains(&review.user()) {
        return;
    }
    let object = review.object();
    if object.is(&GIT_REPO) {
        return repository::check(review, &object);
    }
    check_protection(review, &object, "the operator would remove its Vault or Git data regardless");
    if object.is(&TENANT) {
        check_tenant(review, &object);
    } else {
        check_cluster(review, &object);
    }
    repository::check_cascade(review, &object);
}

/// `harm` says what the deletion would do in spite of the protection.
fn check_protection<'a>(review: &Review<'a>, object: &Object<'a>, harm: &str) {
    if is_protected(object) {
        let at = object.at("metadata.annotations").key(PROTECTION);
        let remedy = "Set the annotation to \"false\" if you mean to delete it.";
        review.report(PROTECTED.fault(at, format!("the object is protected, but {harm}"), remedy));
    }
}

fn check_tenant<'a>(review: &Review<'a>, tenant: &Object<'a>) {
    let needs_tenant = |cluster: &Object<'a>| {
        !cluster.is_terminating() || cluster.finalizers().any(|finalizer| finalizer.starts_with(FINALIZER))
    };
    let harm = if review.orphans_dependents() {
        "could be neither reconciled nor deleted without it"
    } else {
        "would lose its Vault entries with it; unless the Tenant is deleted in the foreground, the Cluster's deletion also sticks"
    };
    for cluster in review.blockers_where(clusters_of(tenant), needs_tenant) {
        let problem = format!("{cluster} belongs to this Tenant and {harm}");
        let remedy = "Delete the Cluster and wait until it has gone, or move it to another Tenant.";
        review.report(
            TENANT_HAS_CLUSTERS
                .fault("", problem, remedy)
                .blocked_by(&cluster)
                .rests_on(&cluster, TENANT_NAME),
        );
    }
}

fn check_cluster<'a>(review: &Review<'a>, cluster: &Object<'a>) {
    let policy = cluster.at("spec.deletionPolicy");
    if policy.text() == "Retain" {
        let problem = "Retain does not keep the Vault entries: before operator v1.11.0 the deletion sticks, and since then \
                       the operator's default applies";
        review.report(RETAIN.fault(policy, problem, "Copy what you need from Vault first."));
    }
    if cluster.has_finalizer(PIPELINE_FINALIZER) {
        check_pipeline(review, cluster);
    }
    // The faults below can block only this finalizer, so they do not matter without it.
    if !cluster.has_finalizer(FINALIZER) {
        return;
    }
    let lifetime = cluster.at("spec.tokenLifeTime");
    if is_bad_lifetime(lifetime.text()) && !cluster.at("status.bootstrapToken").is_set() {
        let problem = format!("{} is not a Go duration, {STICKS}", quoted(lifetime.text()));
        review.report(RECONCILE_FAILS.fault(lifetime, problem, "Fix or remove it first."));
    }
    let name = cluster.at(TENANT_NAME);
    match review.get(&TENANTS, cluster.namespace(), name.text()) {
        Answer::Absent => {
            let problem =
                format!("{} does not exist, {STICKS}", TENANT.describe(cluster.namespace(), name.text()));
            review.report(
                TENANT_GONE
                    .fault(name, problem, "Create the Tenant again first.")
                    .rests_on_absence_of(TENANT.id(cluster.namespace(), name.text())),
            );
        }
        Answer::Found(tenant) => check_template(review, &tenant, name),
        Answer::Unavailable | Answer::Failed(_) => {}
    }
}

fn check_pipeline<'a>(review: &Review<'a>, cluster: &Object<'a>) {
    let at = cluster.at(TENANT_NAME);
    let Some(tenant) = review.get(&TENANTS, cluster.namespace(), at.text()).found() else { return };
    let tokens = literal_tokens(review, &tenant, &pipeline_variables(&tenant));
    // The operator removes the deleted Cluster's own access token without reading it.
    let fatal = tokens.iter().find(|token| token.cluster.is_none_or(|other| other.name() != cluster.name()));
    if let Some(token) = fatal
        && !tenant.is_malformed()
    {
        let problem = format!(
            "the CI variable {} of {tenant} has no valueFrom.secretKeyRef, on which the operator panics, so the \
             Cluster would lose its Vault entries and its deletion would stick",
            quoted(token.name)
        );
        let remedy = "Remove the variable from the Tenant first; the operator sets it.";
        let mut fault = token.with_grounds(RECONCILE_FAILS.fault(at, problem, remedy));
        if token.cluster.is_some() {
            fault = fault.rests_on_own("metadata.name");
        }
        let [name, source] = ["name", "valueFrom"].map(|key| token.variable.key(key));
        review.report(fault.rests_on(&tenant, name).rests_on(&tenant, source));
    }
}

/// `at` is where the Cluster names the Tenant.
fn check_template<'a>(review: &Review<'a>, tenant: &Object<'a>, at: Field<'a>) {
    let faults = cluster_template::faults(tenant.at("spec.clusterTemplate"));
    // One fault is enough to refuse the deletion, and the check of the Tenant itself reports them all.
    let worst = faults.iter().find(|(_, fault)| fault.is_definite()).or(faults.first());
    let Some((field, fault)) = worst else { return };
    if tenant.is_malformed() {
        return;
    }
    let wording = Wording {
        holds_template: false,
        subject: &format!("{} of {tenant}", field.path()),
        audience: "Clusters",
        consequence: &[", ", STICKS].concat(),
        ..Wording::of(at, &RECONCILE_FAILS, "Fix the Tenant's template first.")
    };
    Grader::new(review)
        .grade(fault, &wording)
        .into_iter()
        .for_each(|fault| review.report(fault.rests_on(tenant, *field)));
}
