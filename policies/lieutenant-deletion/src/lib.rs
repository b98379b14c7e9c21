//! A deletion in Lieutenant neither destroys what is protected nor sticks halfway.

mod repository;

use kit::text::quoted;
use kit::{Answer, Object, Policy, Read, Review, Rule, Watch};
use shapes::go;
use shapes::lieutenant::{
    API_SECRETS, CLUSTER, CLUSTERS, FINALIZER, GIT_REPO, TENANT, TENANT_NAME, TENANTS, clusters_of,
    is_bad_lifetime, template_faults,
};

pub static POLICY: Policy = Policy {
    name: "lieutenant-deletion",
    summary: "Refuses Lieutenant deletions that would destroy protected data or never finish.",
    watches: &[Watch::deletes(&[CLUSTER, TENANT, GIT_REPO])],
    reads: &[CLUSTERS, TENANTS, REPOSITORIES, API_SECRETS],
    rules: &[
        PROTECTED,
        TENANT_HAS_CLUSTERS,
        REPOSITORY_AT_RISK,
        TENANT_GONE,
        RECONCILE_FAILS,
        API_SECRET_UNUSABLE,
        OWNER_LIVE,
        RETAIN,
    ],
    check,
    ..Policy::BASE
};
kit::module!(POLICY);

const REPOSITORIES: Read = Read::get(GIT_REPO, &["spec.apiSecretRef", "spec.repoType"]);

const PROTECTED: Rule = Rule::deny("deletion-protected", "The object has `syn.tools/protected-delete`.");
const TENANT_HAS_CLUSTERS: Rule = Rule::deny("tenant-has-clusters", "A Cluster still needs the Tenant.");
const REPOSITORY_AT_RISK: Rule = Rule::deny(
    "repository-at-risk",
    "The Cluster's or Tenant's own GitRepo is protected, or has no usable API Secret, and would go with it.",
);
const TENANT_GONE: Rule = Rule::deny("tenant-gone", "The Cluster's Tenant does not exist.");
const RECONCILE_FAILS: Rule = Rule::deny(
    "reconcile-fails",
    "The Tenant's template or the Cluster's `tokenLifeTime` stops the Cluster's reconcile.",
);
const API_SECRET_UNUSABLE: Rule = Rule::deny(
    "api-secret-unusable",
    "A managed GitRepo's API Secret is absent, or lacks `endpoint` or `token`.",
);
const OWNER_LIVE: Rule = Rule::deny(
    "repository-owner-live",
    "The GitRepo's owner is live, and would make it again over a lost remote.",
);
const RETAIN: Rule =
    Rule::warn("retain-has-no-effect", "`deletionPolicy: Retain` does not keep a Cluster's Vault entries.");

const PROTECTION: &str = "syn.tools/protected-delete";

/// They carry out a deletion that was admitted earlier, and would retry for ever.
const CASCADERS: [&str; 3] = [
    "system:serviceaccount:kube-system:generic-garbage-collector",
    "system:serviceaccount:kube-system:namespace-controller",
    "system:kube-controller-manager",
];

fn check(review: &Review<'_>) {
    if CASCADERS.contains(&review.user()) {
        return;
    }
    let object = review.object();
    if is_protected(&object) {
        let at = object.at("metadata.annotations").key(PROTECTION);
        let problem =
            "the object is protected, but the operator would remove its Vault or Git data regardless";
        review.report(PROTECTED.fault(
            at,
            problem,
            "Set the annotation to \"false\" if you mean to delete it.",
        ));
    }
    if object.is(&GIT_REPO) {
        return repository::check(review, &object);
    }
    if object.is(&TENANT) {
        check_tenant(review, &object);
    } else {
        check_cluster(review, &object);
    }
    repository::check_cascade(review, &object);
}

/// As the operator reads it: whatever is not a spelling of false protects.
fn is_protected(object: &Object<'_>) -> bool {
    object.annotation(PROTECTION).is_some_and(|value| !go::is_false(value))
}

fn check_tenant<'a>(review: &Review<'a>, tenant: &Object<'a>) {
    let needs_tenant = |cluster: &Object<'a>| {
        !cluster.is_terminating() || cluster.finalizers().any(|finalizer| finalizer.starts_with(FINALIZER))
    };
    for cluster in review.blockers_where(clusters_of(tenant), needs_tenant) {
        let problem = format!(
            "{cluster} belongs to this Tenant; without it, its Vault entries go and its deletion sticks"
        );
        let remedy = "Delete the Cluster and wait until it has gone, or move it to another Tenant.";
        review.report(TENANT_HAS_CLUSTERS.fault("", problem, remedy).blocked_by(&cluster));
    }
}

fn check_cluster<'a>(review: &Review<'a>, cluster: &Object<'a>) {
    let policy = cluster.at("spec.deletionPolicy");
    if policy.text() == "Retain" {
        let problem = "Retain does not keep the Vault entries: before operator v1.11.0 the deletion sticks, and since then \
                       the operator's default applies";
        review.report(RETAIN.fault(policy, problem, "Copy what you need from Vault first."));
    }
    // Without the finalizer nothing can stick.
    if !cluster.has_finalizer(FINALIZER) {
        return;
    }
    const STICKS: &str = "so the Cluster's finalizer would never be removed";
    let lifetime = cluster.at("spec.tokenLifeTime");
    if is_bad_lifetime(lifetime.text()) && !cluster.at("status.bootstrapToken").is_set() {
        let problem = format!("{} is not a Go duration, {STICKS}", quoted(lifetime.text()));
        review.report(RECONCILE_FAILS.fault(lifetime, problem, "Mend or remove it first."));
    }
    let name = cluster.at(TENANT_NAME);
    match review.get(&TENANTS, cluster.namespace(), name.text()) {
        Answer::Absent => {
            let problem =
                format!("{} does not exist, {STICKS}", TENANT.describe(cluster.namespace(), name.text()));
            review.report(TENANT_GONE.fault(name, problem, "Create the Tenant again first."));
        }
        Answer::Found(tenant) => {
            let faults = template_faults(tenant.at("spec.clusterTemplate"));
            if let Some((field, fault)) = faults.first().filter(|_| !tenant.is_malformed()) {
                let problem = format!("{} of {tenant} does not render ({fault}), {STICKS}", field.path());
                review.report(RECONCILE_FAILS.fault(name, problem, "Mend the Tenant's template first."));
            }
        }
        Answer::Unavailable | Answer::Failed(_) => {}
    }
}
