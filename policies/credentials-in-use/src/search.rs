//! Finds who still needs the object being deleted, directly or through identities.

use std::collections::{BTreeSet, VecDeque};

use kit::json::Type;
use kit::{Answer, Fault, Field, Key, Object, Query, Review};
use shapes::capi::{self, GET_CLUSTER};
use shapes::kubermatic::KeyReference;

use crate::MIRRORED;
use crate::providers::ROWS;
use crate::table::{Name, Namespace, Reference, Row};

pub fn check(review: &Review<'_>) {
    let deleted = review.object();
    let last_step = |(row, reference): (&Row, &Reference)| {
        reference.deleted_last && deleted.owner(&row.read.kind).is_some() && !is_held(reference, &deleted)
    };
    if references_to(deleted).any(last_step) {
        return;
    }
    // Role identities chain, and may do so in a circle.
    let mut seen = BTreeSet::from([deleted.id()]);
    // Each object whose users matter, with the identities that lead from it to the deleted one.
    let mut targets = VecDeque::from([(deleted, String::new())]);
    while let Some((target, route)) = targets.pop_front() {
        for (row, reference) in references_to(target) {
            let query = match reference.name {
                Name::At(path) => Query::all(&row.read).having(Key::Field(path), target.name()),
                Name::AnyKeyReference(_) => Query::all(&row.read),
            };
            let needs = |holder| {
                let field =
                    referring_field(review, reference, holder, &target).filter(|_| (row.holds)(&holder));
                field.filter(|_| !has_released(review, reference, &holder, &target))
            };
            for (holder, field) in review.blockers(query, needs) {
                if !seen.insert(holder.id()) {
                    continue;
                }
                if row.is_identity {
                    targets.push_back((holder, format!(", through {holder}{route}")));
                } else {
                    review.report(fault(reference, &holder, field, &route));
                }
            }
        }
    }
}

fn references_to(target: Object<'_>) -> impl Iterator<Item = (&'static Row, &'static Reference)> {
    let all = ROWS.iter().flat_map(|row| row.references.iter().map(move |reference| (row, reference)));
    all.filter(move |(_, reference)| target.is(&reference.target))
}

/// The field in which the holder names the target, if it does.
fn referring_field<'a>(
    review: &Review<'a>,
    reference: &Reference,
    holder: Object<'a>,
    target: &Object<'a>,
) -> Option<Field<'a>> {
    let name = match reference.name {
        Name::At(path) => holder.at(path),
        Name::AnyKeyReference(path) => return key_reference_below(holder.folded(path), target),
    };
    let (own, wanted) = (holder.namespace(), target.namespace());
    let in_namespace = match reference.namespace {
        _ if !reference.target.namespaced => true,
        Namespace::Own => own == wanted,
        Namespace::At(path) => holder.at(path).text() == wanted,
        Namespace::AtOrOwn(path) => {
            Some(holder.at(path).text()).filter(|given| !given.is_empty()).unwrap_or(own) == wanted
        }
        Namespace::AtAndOwn(path) => holder.at(path).text() == wanted || own == wanted,
        Namespace::Controller(setting) => review.settings().text(setting) == wanted,
    };
    let applies = reference.condition.is_none_or(|(path, values)| values.contains(&holder.at(path).text()));
    (in_namespace && applies && name.text() == target.name()).then_some(name)
}

fn key_reference_below<'a>(spec: Field<'a>, secret: &Object<'a>) -> Option<Field<'a>> {
    let mut unread = VecDeque::from([("", spec)]);
    while let Some((key, field)) = unread.pop_front() {
        match field.json().value_type() {
            Type::Map if key.eq_ignore_ascii_case("secretKeyRef") => {
                let found = KeyReference::read(field);
                if found.name == secret.name()
                    && found.namespace == secret.namespace()
                    && found.missing().is_empty()
                {
                    return Some(field);
                }
            }
            Type::Map => unread.extend(field.members()),
            Type::List => unread.extend(field.items().map(|item| ("", item))),
            _ => {}
        }
    }
    None
}

fn is_held(reference: &Reference, target: &Object<'_>) -> bool {
    reference.finalizers.iter().any(|finalizer| target.has_finalizer(finalizer))
}

/// Providers take their finalizer off and delete the Secret while their cluster still names it, and so does
/// a move by clusterctl before v1.5. Refusing either would never end.
fn has_released(
    review: &Review<'_>,
    reference: &Reference,
    holder: &Object<'_>,
    target: &Object<'_>,
) -> bool {
    let may_be_moving = || {
        holder.owner(&capi::CLUSTER).is_some_and(|owner| {
            match review.get(&GET_CLUSTER, holder.namespace(), owner.name()) {
                Answer::Found(cluster) => capi::is_paused(&cluster),
                answer => answer.is_failed(),
            }
        })
    };
    !reference.finalizers.is_empty()
        && !is_held(reference, target)
        && target.owners().any(|owner| owner.is_object(holder))
        && (holder.is_terminating() || may_be_moving())
}

fn fault(reference: &Reference, holder: &Object<'_>, field: Field<'_>, route: &str) -> Fault {
    let (path, kind) = (field.path(), holder.kind().name);
    let consequence = if reference.rule.id == MIRRORED.id {
        "it can be deleted without this, but no longer reconciled"
    } else if path.to_ascii_lowercase().ends_with("cloudproviderspec.token.secretkeyref") {
        "unless machine-controller has a token in its environment, it could then never be deleted"
    } else {
        "without this it could be neither reconciled nor deleted"
    };
    let remedy = match holder.is_terminating() {
        true => format!("Try again when the {kind} has gone."),
        false => format!(
            "Delete the {kind} first, or point it at other credentials. To rotate these, update them in place."
        ),
    };
    reference
        .rule
        .fault("", format!("{holder} still uses this ({path}{route}); {consequence}"), remedy)
        .blocked_by(holder)
}
