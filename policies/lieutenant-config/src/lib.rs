//! Refuses values in Lieutenant's objects that would make the operator's reconcile fail.

mod lifetime;
mod parent;
mod spec;
mod variables;

use std::collections::BTreeSet;

use kit::{Answer, Fault, Object, Operation, Policy, Read, Review, Rule, Watch};
use shapes::lieutenant::{
    API_SECRETS, CLUSTER, CLUSTER_REPOSITORIES, CLUSTERS, GIT_REPO, TENANT, TENANT_NAME, TENANT_TEMPLATE,
    TENANTS, api_secret, api_secret_id, is_managed, namesake, repository_owner,
};
use shapes::same_commit;

pub static POLICY: Policy = Policy {
    name: "lieutenant-config",
    summary: "Refuses Lieutenant Tenants, Clusters and GitRepos with settings that stop the operator's reconcile.",
    watches: || vec![Watch::writes(&[CLUSTER, TENANT, TENANT_TEMPLATE, GIT_REPO])],
    reads: || vec![CLUSTERS, CLUSTER_REPOSITORIES, TENANTS, TENANT_TEMPLATES, API_SECRETS],
    rules: &[
        BROKEN_TEMPLATE,
        PIPELINE_VARIABLE,
        BROKEN_VARIABLE,
        BAD_LIFETIME,
        NO_TENANT,
        MOVED_TO_ABSENT_TENANT,
        TENANT_MISSING,
        NO_API_SECRET,
        API_SECRET_MISSING,
        NAME_TAKEN,
        templating::MAY_FAIL,
        templating::TOO_COMPLEX,
    ],
    auditable: true,
    check,
    ..Policy::BASE
};

const TENANT_TEMPLATES: Read =
    Read::get(TENANT_TEMPLATE, &["spec.clusterTemplate", "spec.gitRepoTemplate", "spec.compilePipeline"]);

const BROKEN_TEMPLATE: Rule = Rule::deny(
    "broken-cluster-template",
    "A string in a Tenant's `clusterTemplate` cannot render as a Go template.",
);
const PIPELINE_VARIABLE: Rule = Rule::deny(
    "pipeline-variable-conflict",
    "With the compile pipeline on, a CI variable that the operator manages is not in the form that it expects.",
);
const BROKEN_VARIABLE: Rule = Rule::deny(
    "broken-ci-variable",
    "A CI variable has both `value` and `valueFrom`, or lacks its Secret's name or key.",
);
const BAD_LIFETIME: Rule = Rule::deny("bad-token-lifetime", "`tokenLifeTime` is not a Go duration.");
const NO_TENANT: Rule = Rule::deny("no-tenant", "A Cluster names no Tenant.");
const MOVED_TO_ABSENT_TENANT: Rule =
    Rule::deny("moved-to-absent-tenant", "An update points a Cluster at a Tenant that does not exist.");
const TENANT_MISSING: Rule =
    Rule::warn("tenant-missing", "A new Cluster names a Tenant that does not exist yet.");
const NO_API_SECRET: Rule = Rule::deny(
    "no-api-secret",
    "A managed GitRepo names no API Secret, and no Cluster or Tenant has its name.",
);
const API_SECRET_MISSING: Rule =
    Rule::warn("api-secret-missing", "A managed GitRepo names an API Secret that does not exist yet.");
const NAME_TAKEN: Rule =
    Rule::deny("repository-name-taken", "A Cluster and a Tenant would have the same name.");

/// The one TenantTemplate that the operator merges into Tenants.
const DEFAULT_TEMPLATE: &str = "default";

fn check(review: &Review<'_>) {
    let object = review.object();
    if object.is(&CLUSTER) {
        let faults = spec::of_cluster(review, object);
        report_unless_merged(review, faults, || {
            Some(spec::of_cluster_template(review, parent::of(review, &object).found()?))
        });
        lifetime::check_cluster(review, &object);
        check_tenant_reference(review, &object);
        check_name(review, &TENANTS);
    } else if object.is(&TENANT) {
        let faults = spec::of_tenant(review, object);
        report_unless_merged(review, faults, || {
            Some(spec::of_tenant(review, parent::of(review, &object).found()?))
        });
        check_name(review, &CLUSTERS);
    } else if object.is(&GIT_REPO) {
        check_repository(review, &object);
    } else if object.name() == DEFAULT_TEMPLATE {
        spec::of_tenant(review, object).into_iter().for_each(|fault| review.report(fault));
    }
}

/// The operator merges a template into the object and updates it. Refusing that update for a fault from the template
/// would abort the reconcile, and it is the template that needs the fix.
fn report_unless_merged(
    review: &Review<'_>,
    faults: Vec<Fault>,
    of_template: impl FnOnce() -> Option<Vec<Fault>>,
) {
    let may_be_merged = !faults.is_empty() && review.previous().is_some() && !review.keeps(&["spec"]);
    let merged: BTreeSet<_> =
        may_be_merged.then(of_template).flatten().iter().flatten().map(Fault::identity).collect();
    faults
        .into_iter()
        .filter(|fault| !merged.contains(&fault.identity()))
        .for_each(|fault| review.report(fault));
}

fn check_tenant_reference<'a>(review: &Review<'a>, cluster: &Object<'a>) {
    let field = cluster.at(TENANT_NAME);
    let (namespace, name) = (cluster.namespace(), field.text());
    if name.is_empty() {
        review.report(NO_TENANT.fault(
            field,
            "the Cluster names no Tenant, so it would never be reconciled",
            "Name one.",
        ));
    } else if !review.keeps(&[TENANT_NAME]) && review.get(&TENANTS, namespace, name).is_absent() {
        let tenant = TENANT.describe(namespace, name);
        let (rule, consequence) = match review.operation() {
            Operation::Create => (&TENANT_MISSING, "the Cluster waits until it does"),
            _ => (&MOVED_TO_ABSENT_TENANT, "the Cluster could be neither reconciled nor deleted"),
        };
        let problem = format!("{tenant} does not exist, and {consequence}");
        let fault = rule
            .fault(field, problem, "Check the name, or create the Tenant first.")
            .identified_by(name)
            .rests_on_previous(field)
            .rests_on_absence_of(TENANT.id(namespace, name));
        review.report(same_commit::allow_if_created_next(review, fault, "the Tenant"));
    }
}

fn check_name(review: &Review<'_>, others: &Read) {
    let object = review.object();
    if review.operation() == Operation::Create
        && let Some(other) = review.get(others, object.namespace(), object.name()).found()
        && !other.is_finished()
    {
        let problem = format!("{other} has this name too, so both would write the same GitRepo");
        review.report(
            NAME_TAKEN.fault("metadata.name", problem, "Choose another name.").rests_on_name_of(&other),
        );
    }
}

fn check_repository<'a>(review: &Review<'a>, repository: &Object<'a>) {
    // The operator creates empty GitRepos for their owners, and a refusal would abort the owner's reconcile.
    if review.is_or_was(|repository| repository_owner(repository).is_some())
        || !is_managed(repository.at("spec"))
    {
        return;
    }
    let (spec, field) = (repository.at("spec"), repository.at("spec.apiSecretRef.name"));
    let mut faults = variables::broken(spec, "repository", &[]);
    if field.text().is_empty() {
        let problem = "a managed repository needs an API Secret to reach its Git server";
        let fault = NO_API_SECRET.fault(field, problem, "Name one, or set repoType to unmanaged.");
        faults.push(same_commit::allow_if_created_next(review, fault, "a Cluster or Tenant of this name"));
    } else if !review.keeps(&["spec.apiSecretRef", "spec.repoType"])
        && let (answer, secret) = api_secret(review, repository.namespace(), spec)
        && answer.is_absent()
    {
        let problem = format!("{secret} does not exist, and the repository is not managed until it does");
        faults.push(
            API_SECRET_MISSING
                .fault(field, problem, "Check the name, or create it.")
                .identified_by(secret)
                .rests_on_absence_of(api_secret_id(repository.namespace(), spec)),
        );
    }
    // The operator replaces the whole spec with the template of a Cluster or Tenant that has the GitRepo's name.
    if !faults.is_empty() && matches!(namesake(review, repository), Answer::Absent | Answer::Unavailable) {
        for fault in faults {
            let [cluster, tenant] =
                [CLUSTER, TENANT].map(|it| it.id(repository.namespace(), repository.name()));
            let fault = fault.rests_on_absence_of(cluster).rests_on_absence_of(tenant);
            review.report(fault.rests_on_own(parent::repository_type(spec)));
        }
    }
}
