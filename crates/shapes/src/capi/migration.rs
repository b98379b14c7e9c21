//! Recognises the objects that `clusterctl move` creates, which carry no mark of the move.

use kit::{Answer, Ground, Migration, Object, Review};

use super::{CLUSTER, CLUSTER_CLASS, GET_CLUSTER, PAUSED_ANNOTATION, cluster_names, is_paused};

pub static MOVE: Migration = Migration { reads: || vec![GET_CLUSTER], migration_reason, open_ground };

const PAUSED: &str = "the Cluster is paused, as it is during a move";

fn migration_reason(review: &Review<'_>) -> Option<&'static str> {
    let object = review.object();
    if object.is(&CLUSTER) {
        return is_paused(&object).then_some(PAUSED);
    }
    if object.is(&CLUSTER_CLASS) {
        return object
            .annotation(PAUSED_ANNOTATION)
            .map(|_| "the ClusterClass is paused, as it is during a move");
    }
    // Templates of a ClusterClass belong to no Cluster. Its controller adopts only templates that already exist, so a
    // new one with this owner comes from a move.
    if object.owner(&CLUSTER_CLASS).is_some() {
        return Some("it comes with a ClusterClass as its owner, as it does during a move");
    }
    cluster_names(&object).find_map(|name| match review.get(&GET_CLUSTER, object.namespace(), name) {
        Answer::Found(cluster) if is_paused(&cluster) => Some(PAUSED),
        Answer::Failed(_) => Some("the look-up of its Cluster failed, so this may be a move"),
        _ => None,
    })
}

/// Finds a Cluster whose `spec` or `spec.paused` is still a variable, which can happen only in a file.
fn open_ground(review: &Review<'_>) -> Option<Ground> {
    let of_cluster = |cluster: Object<'_>| {
        let spec = cluster.json().get("spec");
        spec.as_str().or(spec.get("paused").as_str())?;
        Some(Ground::Severity(cluster.id(), "spec.paused".to_owned()))
    };
    let object = review.object();
    if object.is(&CLUSTER) {
        return of_cluster(object);
    }
    if object.is(&CLUSTER_CLASS) {
        return None;
    }
    cluster_names(&object)
        .find_map(|name| of_cluster(review.get(&GET_CLUSTER, object.namespace(), name).found()?))
}
