//! CI variables. Only their names are ever shown, since a value may be a token.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use kit::json::Json;
use kit::text::quoted;
use kit::{Fault, Field, Object, Review};
use shapes::lieutenant::{TENANT, clusters_of, is_managed};

use crate::{BROKEN_VARIABLE, PIPELINE_VARIABLE};

/// `whose` tells the repositories of one object apart, since variables are compared by name.
pub fn broken(repository: Field<'_>, whose: &str) -> Vec<Fault> {
    let fault = |variable: Field<'_>| {
        let source = Some(variable.key("valueFrom")).filter(|source| source.is_set())?;
        let lacks = |part| source.key("secretKeyRef").key(part).text().is_empty();
        let (cause, remedy) = if !variable.key("value").text().is_empty() {
            ("has both value and valueFrom", "Keep one of them.")
        } else if lacks("name") || lacks("key") {
            ("lacks its Secret's name or key", "Give both in valueFrom.secretKeyRef.")
        } else {
            return None;
        };
        let name = variable.key("name").text();
        let problem =
            format!("the CI variable {} {cause}, so the repository would stop being updated", quoted(name));
        Some(BROKEN_VARIABLE.fault(source, problem, remedy).identified_by(format!("{whose} {name}")))
    };
    if is_managed(repository) {
        repository.key("ciVariables").items_besides(is_sound_reference).filter_map(fault).collect()
    } else {
        Vec::new()
    }
}

/// The operator keeps one such variable in a Tenant for each of its Clusters.
fn is_sound_reference(variable: Json<'_>) -> bool {
    let source = variable.at("valueFrom.secretKeyRef");
    let is_given = |part| source.get(part).as_str().is_some_and(|text| !text.is_empty());
    is_given("name") && is_given("key") && variable.get("value").is_null()
}

/// With the pipeline on, the operator writes to the first variable of each name that it manages.
pub fn pipeline_conflicts<'a>(review: &Review<'a>, tenant: Object<'a>) -> Vec<Fault> {
    if !tenant.at("spec.compilePipeline.enabled").is_true() {
        return Vec::new();
    }
    let access_tokens = LazyCell::new(|| access_token_names(review, &tenant));
    let mut seen = BTreeSet::new();
    let fault = |variable: Field<'a>| {
        let name = Some(variable.key("name").text()).filter(|name| seen.insert(*name))?;
        let source = variable.key("valueFrom");
        let consequence = match name {
            "COMMODORE_API_URL" | "CLUSTERS" if source.is_set() => {
                "has a valueFrom, and the value that the operator adds would stop the repository being updated"
            }
            _ if !source.key("secretKeyRef").is_set()
                && (name == "COMMODORE_API_TOKEN"
                    || name.starts_with("ACCESS_TOKEN_") && access_tokens.contains(name)) =>
            {
                "has no valueFrom.secretKeyRef, on which the operator panics before it lets a deleted Cluster go"
            }
            _ => return None,
        };
        let problem =
            format!("the compile pipeline is on and the CI variable {} {consequence}", quoted(name));
        Some(
            PIPELINE_VARIABLE
                .fault(variable, problem, "Remove the variable; the operator sets it.")
                .identified_by(name),
        )
    };
    tenant
        .at("spec.gitRepoTemplate.ciVariables")
        .items_besides(is_sound_reference)
        .filter_map(fault)
        .collect()
}

/// The variables that the operator keeps for the Tenant's Clusters.
fn access_token_names<'a>(review: &Review<'a>, tenant: &Object<'a>) -> BTreeSet<String> {
    let has_token = |cluster: &Object<'a>| {
        let repository = cluster.at("spec.gitRepoTemplate");
        cluster.at("spec.enableCompilePipeline").is_true()
            && is_managed(repository)
            && !repository.at("accessToken.secretRef").text().is_empty()
            && !cluster.is_terminating()
            && !cluster.is_malformed()
    };
    let clusters = tenant.is(&TENANT).then(|| review.listed(clusters_of(tenant)));
    clusters
        .into_iter()
        .flatten()
        .filter(has_token)
        .map(|cluster| format!("ACCESS_TOKEN_{}", cluster.name().replace('-', "_")))
        .collect()
}
