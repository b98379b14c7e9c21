//! Faults that a later request of the same commit may fix.
//!
//! A deployment tool sends one commit as several requests, and may stop at the first refusal. Such a fault is
//! therefore a warning at admission. The command line sees the whole change, and denies it if it remains.

use kit::{Fault, Object, Review};

use crate::holders::{self, Holder, Tool, argo_cd};

/// Allows a fault at admission if the same commit may fix it by changing or deleting `other`.
pub fn allow_if_changed_next<'a>(review: &Review<'a>, fault: Fault, other: &Object<'a>) -> Fault {
    allow(fault, holders::may_change_next(review, other), "change", &other.describe())
}

/// Allows a fault at admission if the same commit may fix it by creating an object. That object has no marks to compare
/// yet, so any tool that applies the request's object may be about to create it.
pub fn allow_if_created_next(review: &Review<'_>, fault: Fault, missing: &str) -> Fault {
    allow(fault, own_holder(review), "create", missing)
}

/// Allows a deletion whose harm ends once `other` is changed, or created if it is `None`.
///
/// Flux and Helm delete last, and go on past a refusal. Argo CD prunes first, and then applies nothing. The object has
/// the same marks when a person or a CI job deletes it, so only Argo CD's own deletion is allowed.
pub fn allow_if_pruned_first<'a>(review: &Review<'a>, fault: Fault, other: Option<&Object<'a>>) -> Fault {
    let holder = other.map_or_else(|| own_holder(review), |other| holders::may_change_next(review, other));
    let pruner = holder.filter(|holder| holder.tool == Tool::ArgoCd && argo_cd::is_controller(review.user()));
    match other {
        Some(other) => allow(fault, pruner, "change", &other.describe()),
        None => allow(fault, pruner, "create", "what is missing"),
    }
}

fn own_holder<'a>(review: &Review<'a>) -> Option<Holder<'a>> {
    if review.is_at_admission() { holders::of(&review.object()).next() } else { None }
}

fn allow(fault: Fault, holder: Option<Holder<'_>>, verb: &str, other: &str) -> Fault {
    let Some(holder) = holder else { return fault };
    fault.allowed_because(format!(
        "the same {} may {verb} {other} next; `bulkhead check --base` judges the whole change",
        holder.kind()
    ))
}
