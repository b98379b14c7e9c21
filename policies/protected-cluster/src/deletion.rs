//! Refusing the Cluster alone would not save it, because Helm and Flux go on to delete its pools and credentials. So
//! the deletion of whatever holds it is refused too.

use kit::{Confirmations, Fault, Key, Object, Query, Review};
use shapes::clusters::is_cluster;
use shapes::holders::{self, Held, Holdings};
use shapes::protection::{Mark, NAMESPACES, can_be_protected, current_marks, marks_of_cluster, own_marks};
use shapes::rancher;

use crate::{HOLDS_PROTECTED, PROTECTED};

pub fn check(review: &Review<'_>) {
    let deleted = review.object();
    let marks = if is_cluster(&deleted) { current_marks(review, &deleted) } else { own_marks(&deleted) };
    if !marks.is_empty() {
        let problem = format!("it is protected by {}", joined(&marks, Mark::describe));
        let remedy = format!("To delete it, first {} in a change of its own.", joined(&marks, Mark::lifting));
        review.report(grounded(PROTECTED.fault("", problem, remedy), &marks, &deleted));
    }
    if !is_cluster(&deleted) {
        check_held(review, deleted);
    }
}

fn check_held<'a>(review: &Review<'a>, holder: Object<'a>) {
    let mut confirmations = Confirmations::default();
    for held in Holdings::new(review).clusters_under([holder]) {
        let cluster = held.cluster;
        let namespace =
            || review.listed(Query::all(&NAMESPACES).having(Key::NAME, cluster.namespace())).next();
        let marks = marks_of_cluster(review, &cluster, namespace);
        let Some(read) = holders::read_of(&cluster) else { continue };
        if !is_protected(review, &cluster, &marks) {
            continue;
        }
        let still_held = |now: Object<'a>| {
            let marks =
                Some(current_marks(review, &now)).filter(|marks| is_protected(review, &now, marks))?;
            Some((held.confirmed(review)?, marks))
        };
        let listed = (cluster, (held.clone(), marks));
        if let Some((_, (held, marks))) = confirmations.confirm(review, read, listed, still_held) {
            review.report(held_fault(review, &held, &marks));
        }
    }
}

fn is_protected(review: &Review<'_>, cluster: &Object<'_>, marks: &[Mark<'_>]) -> bool {
    !marks.is_empty() && can_be_protected(review, cluster)
}

fn held_fault(review: &Review<'_>, held: &Held<'_>, marks: &[Mark<'_>]) -> Fault {
    let (deleted, cluster) = (review.object(), &held.cluster);
    // Rancher's Cluster has the same kind and name as the one that it holds.
    let whose = if deleted.is(&rancher::CLUSTER) { "Cluster API's " } else { "" };
    let problem = format!(
        "deleting it would delete {whose}{cluster}{}, and that Cluster is protected by {}",
        held.route(),
        joined(marks, Mark::describe)
    );
    let mut remedy = format!("To delete the Cluster, first {}.", joined(marks, Mark::lifting));
    if let Some(kind) = holders::kind_of(&deleted).filter(|kind| !kind.release.is_empty()) {
        remedy += &format!(" To delete only the {}, first {}.", kind.read.kind.name, kind.release);
    }
    let fault = HOLDS_PROTECTED.fault("", problem, remedy).blocked_by(cluster);
    review.with_grounds(fault, |fault| held.ground(grounded(fault, marks, cluster)))
}

fn joined<'a>(marks: &[Mark<'a>], text: fn(&Mark<'a>) -> String) -> String {
    Vec::from_iter(marks.iter().map(text)).join(" and ")
}

/// The fault remains while any mark does, so record the last mark, which is the hardest to remove, as its ground.
fn grounded(fault: Fault, marks: &[Mark<'_>], object: &Object<'_>) -> Fault {
    match marks.last() {
        Some(mark) => mark.ground(fault, object),
        None => fault,
    }
}
