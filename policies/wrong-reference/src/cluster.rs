//! The checks of a Cluster's references that need other objects of the management cluster.

use kit::text::{quoted, shown};
use kit::unfilled::may_be_renamed_to;
use kit::{Answer, Field, Key, Object, Query, Read, Review};
use shapes::capi::{CLUSTER, CLUSTER_REFERENCES, CLUSTERS, Reference, has_brought_up};
use shapes::holders;

use crate::{PART_HANDED_OVER, PART_LEAVING, PART_TAKEN, UNKNOWN_KIND, references};

pub const DEFINED_KIND: Read = Read::get(kit::DEFINITION, &["spec.names.kind"]);

pub fn check(review: &Review<'_>) {
    if review.keeps(&CLUSTER_REFERENCES) {
        return;
    }
    for (field, part) in references(review.object(), &CLUSTER_REFERENCES) {
        check_others(review, field, part);
        check_kind(review, field, part);
    }
}

fn check_others<'a>(review: &Review<'a>, field: Field<'a>, part: Reference<'a>) {
    if part.name.is_empty() {
        return;
    }
    let own = review.object();
    let first_naming = |other: &Object<'a>| {
        CLUSTER_REFERENCES.into_iter().find(|path| Reference::read(other.at(path)) == Some(part))
    };
    for path in CLUSTER_REFERENCES {
        let naming =
            Query::all(&CLUSTERS).in_namespace(own.namespace()).having(Key::Reference(path), part.name);
        for other in
            review.blockers_where(naming, |it| it.name() != own.name() && first_naming(it) == Some(path))
        {
            let shared = part.describe();
            // A Cluster still owns an object that it has brought up, even after its reference changes.
            let holder = match holders::may_change_next(review, &other) {
                Some(holder) if !has_brought_up(&other, path) => Some(holder),
                _ => None,
            };
            let both = "; both would own it, and deleting either Cluster would delete it";
            let own_part = "Give this Cluster one of its own.".to_owned();
            let (rule, consequence, remedy) = match holder {
                _ if other.is_terminating() => {
                    (&PART_LEAVING, ", which is being deleted and will delete it", own_part)
                }
                Some(holder) => {
                    let kind = holder.kind();
                    let remedy = format!(
                        "Unless the same {kind} is about to change that Cluster, give this one its own."
                    );
                    (&PART_HANDED_OVER, both, remedy)
                }
                None => (&PART_TAKEN, both, own_part),
            };
            let mut fault =
                rule.fault(field.key("name"), format!("{shared} belongs to {other}{consequence}"), remedy);
            // If this Cluster were renamed to the other's name, the two would be one Cluster and would not conflict.
            if may_be_renamed_to(review.object().name(), other.name()) {
                fault = fault.rests_on_own("metadata.name");
            }
            let fault = fault.rests_on_own(field).rests_on(&other, path).rests_on_name_of(&other);
            review.report(fault.distinguished_by(&shared).blocked_by(&other));
        }
    }
}

/// Listing every CRD would be costly, so this gets the CRD by name, as Cluster API does.
fn check_kind(review: &Review<'_>, field: Field<'_>, part: Reference<'_>) {
    let is_absent = |name: String| match review.get(&DEFINED_KIND, "", &name) {
        Answer::Found(definition) => definition.at("spec.names.kind").text() != part.kind,
        answer => answer.is_absent(),
    };
    // Files seldom include CRDs. If even the Cluster CRD is absent, a missing CRD proves nothing.
    let are_any_known = || review.get(&DEFINED_KIND, "", &CLUSTER.resource_name()).found().is_some();
    if plurals(part.kind).into_iter().all(|plural| is_absent([&plural, ".", part.group].concat()))
        && are_any_known()
    {
        let problem = format!(
            "no CustomResourceDefinition provides {} in {}; until one does, this Cluster can neither come up nor \
             finish deleting",
            shown(part.kind),
            quoted(part.group)
        );
        let fault =
            UNKNOWN_KIND.fault(field.key("kind"), problem, "Check the spelling, or install the provider.");
        review.report(
            fault
                .distinguished_by(part.kind)
                .rests_on_own(field.key("apiGroup"))
                .rests_on_own(field.key("apiVersion")),
        );
    }
    // This look-up is optional, so its failure is not reported to the requester.
    review.excuse_failure(&DEFINED_KIND);
}

/// The plurals that the kind's resource could have as its name.
fn plurals(kind: &str) -> Vec<String> {
    let singular = kind.to_ascii_lowercase();
    let mut plurals = vec![[&singular, "s"].concat()];
    plurals.extend(singular.strip_suffix('y').map(|stem| [stem, "ies"].concat()));
    if singular.ends_with(['h', 'o', 's', 'x', 'z']) {
        plurals.extend([[&singular, "es"].concat(), singular]);
    }
    plurals
}
