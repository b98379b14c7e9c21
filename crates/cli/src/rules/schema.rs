//! An object does not fit the schema of its CRD.

use std::collections::HashSet;

use kit::json::Json;
use kit::text::shown;
use kit::{Cause, Fault, Rule};

use super::faults::Faults;
use crate::input::fields::value_of;
use crate::model::Step;
use crate::schemas::{Definitions, Served, Sort};

pub const UNKNOWN_FIELD: Rule =
    Rule::deny("unknown-field", "An object has a field that its CRD does not define at that path.");
pub const MISSING_FIELD: Rule = Rule::deny("missing-field", "An object lacks a field that its CRD requires.");
pub const INVALID_FIELD: Rule = Rule::deny(
    "invalid-field",
    "A field has a type, a value or a size that its CRD does not allow, or a list repeats an entry.",
);
pub const VERSION_NOT_SERVED: Rule =
    Rule::deny("version-not-served", "An object has an API version that its CRD does not serve.");

/// More than this many faults in one object have one cause, such as the wrong API version.
const MOST_TOLD: usize = 20;

pub fn check<'a>(step: &Step<'_, 'a>, definitions: &Definitions<'_, 'a>, faults: &mut Faults) {
    for (manifest, new, old) in step.writes().filter(|(manifest, ..)| !manifest.is_implied()) {
        let Some(served) = definitions.find(new.text_at("apiVersion"), new.text_at("kind")) else { continue };
        let old = Some(old).filter(|old| old.text_at("apiVersion") == new.text_at("apiVersion"));
        new_faults(&served, new, old).into_iter().for_each(|fault| faults.report(manifest, fault));
    }
}

fn new_faults(served: &Served<'_>, new: Json<'_>, old: Option<Json<'_>>) -> Vec<Fault> {
    let schema = match &served.schema {
        Ok(schema) => schema,
        Err(_) if old.is_some() => return Vec::new(),
        Err(versions) => {
            let remedy = format!("Use one that it serves: {}.", shown(&versions.join(", ")));
            let fault =
                VERSION_NOT_SERVED.fault("apiVersion", "the CRD does not serve this API version", remedy);
            return vec![softened(fault, served.doubt)];
        }
    };
    let mut violations = schema.violations(value_of(new));
    if let Some(old) = old
        && !violations.is_empty()
    {
        let known: HashSet<_> = schema.violations(value_of(old)).iter().map(|it| it.identity()).collect();
        violations.retain(|it| !known.contains(&it.identity()));
    }
    let missing_at_top = violations.iter().filter(|it| it.sort == Sort::Missing && it.keys().len() <= 2);
    let is_fragment = new.get("spec").is_null() || missing_at_top.count() > 1;
    // Flux merges such an object into one that exists, or does not apply it at all.
    let mode = new.at("metadata.annotations").get("kustomize.toolkit.fluxcd.io/ssa").as_str();
    let merges = mode.is_some_and(|mode| ["merge", "ignore"].iter().any(|it| mode.eq_ignore_ascii_case(it)));
    for violation in violations.iter_mut().filter(|it| it.sort == Sort::Missing && (is_fragment || merges)) {
        violation.doubt = Some("the object may be only a patch for another object");
    }
    violations.sort_by_key(|it| it.doubt.is_some());
    let faults = violations.iter().take(MOST_TOLD).map(|violation| {
        let rule = match violation.sort {
            Sort::Unknown => &UNKNOWN_FIELD,
            Sort::Missing => &MISSING_FIELD,
            Sort::Invalid => &INVALID_FIELD,
        };
        let fault = rule.fault(violation.path(), &violation.problem, schema.remedy(violation));
        softened(fault.caused_by(Cause::Structure), served.doubt.or(violation.doubt))
    });
    faults.collect()
}

pub(super) fn softened(fault: Fault, doubt: Option<&str>) -> Fault {
    match doubt {
        Some(doubt) => fault.allowed_because(doubt),
        None => fault,
    }
}
