//! CI variables. Only their names are ever shown, since a value may be a token.

use std::cell::LazyCell;

use kit::json::Json;
use kit::text::quoted;
use kit::unfilled::is_unknown;
use kit::{Fault, Field, Object, Review};
use shapes::lieutenant::{
    LiteralToken, PIPELINE_ENABLED, REPOSITORY_TEMPLATE, ci_variables, literal_tokens, pipeline_members,
    pipeline_variables,
};
use shapes::{holders, same_commit};

use crate::parent::unless_unmanaged;
use crate::{BROKEN_VARIABLE, PIPELINE_VARIABLE};

const API_URL: &str = "COMMODORE_API_URL";
const CLUSTER_LIST: &str = "CLUSTERS";

/// The faults that the variables have if the repository is managed. `whose` tells the repositories of one object
/// apart, since variables are compared by name. Those in `given_a_value` may have a `value` beside
/// their `valueFrom`.
pub fn broken(repository: Field<'_>, whose: &str, given_a_value: &[&str]) -> Vec<Fault> {
    let fault = |variable: Field<'_>| {
        let source = Some(variable.key("valueFrom")).filter(|source| source.is_set())?;
        let name = variable.key("name").text();
        let lacks = |part| source.key("secretKeyRef").key(part).text().is_empty();
        let (cause, remedy) = if !variable.key("value").text().is_empty() && !given_a_value.contains(&name) {
            ("has both value and valueFrom", "Keep one of them.")
        } else if lacks("name") || lacks("key") {
            ("lacks its Secret's name or key", "Give both in valueFrom.secretKeyRef.")
        } else {
            return None;
        };
        let problem =
            format!("the CI variable {} {cause}, so the repository would stop being updated", quoted(name));
        let fault = BROKEN_VARIABLE.fault(source, problem, remedy).identified_by(format!("{whose} {name}"));
        Some(fault.rests_on_own(variable.key("name")).rests_on_own(variable.key("value")))
    };
    ci_variables(repository).filter_map(fault).collect()
}

/// The faults of the variables of a Tenant's or TenantTemplate's own repository.
pub fn of_tenant<'a>(review: &Review<'a>, tenant: &Object<'a>) -> Vec<Fault> {
    let repository = tenant.at(REPOSITORY_TEMPLATE);
    let managed = pipeline_variables(tenant);
    // The operator adds a `value` to these variables. Refusing that would stop it from releasing deleted Clusters.
    let given_a_value: &[_] =
        if tenant.at(PIPELINE_ENABLED).is_true() { &[API_URL, CLUSTER_LIST] } else { &[] };
    let own = broken(repository, "tenant", given_a_value).into_iter();
    let mut faults: Vec<_> = own.map(|fault| fault.rests_on_own(PIPELINE_ENABLED)).collect();
    faults.extend(
        managed.iter().filter_map(|&(name, variable)| source_conflict(review, tenant, name, variable)),
    );
    let mut faults = unless_unmanaged(review, tenant, repository, REPOSITORY_TEMPLATE, faults);
    // The operator panics on a literal token even if the repository is unmanaged.
    let unnamed = LazyCell::new(|| first_of_unknown_name(repository));
    for token in literal_tokens(review, tenant, &managed) {
        faults.push(unnamed.iter().fold(token_conflict(review, &token), Fault::rests_on_own));
    }
    faults
}

/// Only the first variable of a name counts, so one whose name is yet to be filled in may hide another.
fn first_of_unknown_name(repository: Field<'_>) -> Option<String> {
    let is_unnamed = |variable: Json<'_>| is_unknown(variable.as_str().unwrap_or(variable.text_at("name")));
    let index = repository.json().get("ciVariables").items().position(is_unnamed)?;
    Some(format!("{}.ciVariables[{index}].name", repository.path()))
}

/// The operator writes a `value` into two variables, which must then have no `valueFrom`.
fn source_conflict<'a>(
    review: &Review<'a>,
    tenant: &Object<'a>,
    name: &str,
    variable: Field<'a>,
) -> Option<Fault> {
    if !matches!(name, API_URL | CLUSTER_LIST) || !variable.key("valueFrom").is_set() {
        return None;
    }
    let cause =
        "has a valueFrom, and the value that the operator adds would stop the repository being updated";
    let fault = conflict(name, variable, cause);
    if name == API_URL {
        return Some(fault);
    }
    // A denial needs only one Cluster that this commit cannot take out of the pipeline.
    let members = pipeline_members(review, tenant);
    let staying = members.iter().find(|cluster| holders::may_change_next(review, cluster).is_none());
    Some(match staying.or(members.first()) {
        Some(member) => same_commit::allow_if_changed_next(review, fault, member),
        None => fault.allowed_because("the operator adds no value until a Cluster joins the pipeline"),
    })
}

fn token_conflict<'a>(review: &Review<'a>, token: &LiteralToken<'a>) -> Fault {
    let cause =
        "has no valueFrom.secretKeyRef, on which the operator panics before it lets a deleted Cluster go";
    let fault = token.with_grounds(conflict(token.name, token.variable, cause));
    match &token.cluster {
        Some(cluster) => same_commit::allow_if_changed_next(review, fault, cluster),
        None => fault,
    }
}

fn conflict(name: &str, variable: Field<'_>, cause: &str) -> Fault {
    let problem = format!("the compile pipeline is on and the CI variable {} {cause}", quoted(name));
    PIPELINE_VARIABLE
        .fault(variable, problem, "Remove the variable; the operator sets it.")
        .identified_by(name)
}
