//! Keeps a highly available control plane from being scaled down to one replica by accident.

use kit::{Condition, Object, Review, cel};
use shapes::capi::{CLUSTER, CLUSTER_STATE, CONTROL_PLANE, is_running};

use crate::SHRUNK;

const OF_CONTROL_PLANE: &str = "spec.replicas";
const OF_TOPOLOGY: &str = "spec.topology.controlPlane.replicas";

/// The smallest etcd that keeps its quorum when a member fails.
const RESILIENT: i64 = 3;

pub fn conditions() -> [Condition; 2] {
    let condition = |name, group: &str, path: &str| {
        let [old, new] = ["oldObject", "object"].map(|root| format!("{root}.{path}"));
        let expression = format!(
            "request.operation != 'UPDATE' || request.kind.group != '{group}' \
             || {} && {old} >= {RESILIENT} && (!{} || {new} == 1)",
            cel::is_set(&old),
            cel::is_set(&new)
        );
        Condition { name, expression }
    };
    [
        condition("control-plane-shrinks", CONTROL_PLANE.name, OF_CONTROL_PLANE),
        condition("topology-shrinks", CLUSTER.group.name, OF_TOPOLOGY),
    ]
}

pub fn check(review: &Review<'_>) {
    let (new, Some(old)) = (review.object(), review.previous()) else { return };
    let path = if new.is(&CLUSTER) { OF_TOPOLOGY } else { OF_CONTROL_PLANE };
    let (Some(before @ RESILIENT..), after @ (None | Some(1))) =
        (old.at(path).integer(), new.at(path).integer())
    else {
        return;
    };
    // Without a topology the control plane keeps the replicas that it has.
    if new.is(&CLUSTER) && !new.at("spec.topology").is_set() || !was_running(review, &old) {
        return;
    }
    let reason = if after.is_none() { ", the default" } else { "" };
    let problem = format!(
        "the control plane goes from {before} replicas to one{reason}, so the loss of one machine would take its \
         API server and etcd"
    );
    let remedy = format!("Keep replicas at {before}, unless you mean this.");
    review.report(SHRUNK.fault(new.at(path), problem, remedy).rests_on_previous(path));
}

/// The command line may know the status of a Cluster whose manifest has none.
fn was_running(review: &Review<'_>, old: &Object<'_>) -> bool {
    let as_stored = || review.get(&CLUSTER_STATE, old.namespace(), old.name()).found();
    is_running(review, old)
        || review.sees_whole_change()
            && old.is(&CLUSTER)
            && as_stored().is_some_and(|it| is_running(review, &it))
}
