//! The topology controller deletes a pool that is removed from a Cluster's topology. That controller's deletions are
//! exempt, so the update of the Cluster is checked instead.

use kit::text::quoted;
use kit::{Condition, Field, Key, Object, Query, Read, Review, cel};
use rustc_hash::FxHashSet;
use shapes::capi::class::POOLS;
use shapes::capi::{MACHINE_DEPLOYMENTS, MACHINE_POOLS, pools};
use shapes::protection::pools::{Kept, keeping_mark};
use shapes::protection::{LABEL, LIFTED, can_be_protected};

use crate::POOL_OF_PROTECTED;

const WORKERS: &str = "spec.topology.workers";

/// A pool can be lost without another being added only if one of the lists becomes shorter.
pub fn no_update_that_keeps_its_pools() -> Condition {
    let shrinks = POOLS.map(|(_, list)| {
        let size = |object| {
            let field = [object, WORKERS, list].join(".");
            format!("({} ? size({field}) : 0)", cel::is_set(&field))
        };
        format!("{} < {}", size("object"), size("oldObject"))
    });
    Condition {
        name: "no-update-that-keeps-its-pools",
        expression: format!("request.operation != 'UPDATE' || {}", shrinks.join(" || ")),
    }
}

pub fn check(review: &Review<'_>) {
    let (cluster, Some(old)) = (review.object(), review.previous()) else { return };
    let (before, after) = (entries(&old), entries(&cluster));
    let [names_before, names_after] =
        [&before, &after].map(|entries| FxHashSet::from_iter(entries.iter().map(identity)));
    let is_lost = |entry: &&Entry<'_>| {
        !names_after.contains(&identity(entry)) && entry.1.key("replicas").integer() != Some(0)
    };
    let lost = Vec::from_iter(before.iter().filter(is_lost));
    let is_given_up = cluster.label(LABEL) == Some(LIFTED) || !can_be_protected(review, &cluster);
    if lost.is_empty() || !names_after.is_subset(&names_before) || is_given_up || old.is_malformed() {
        return;
    }
    // The old object's mark counts, since the accident that drops a pool may drop the label as well.
    let Some(mark) = keeping_mark(review, &old) else { return };
    let kept = Kept { cluster, mark };
    let label = cluster.at("metadata.labels").key(LABEL);
    for (list, entry) in lost.into_iter().filter(|entry| !is_spare(review, entry)) {
        let name = entry.key("name");
        let problem = format!(
            "removing the pool {} would delete its machines, and {}",
            quoted(name.text()),
            kept.reason()
        );
        let remedy = "Put the pool back. To retire it, first set its replicas to 0, or add a successor that is at least \
                      as large.";
        let mut fault = POOL_OF_PROTECTED.fault(cluster.at(WORKERS).path(), problem, remedy);
        fault = mark.ground(fault, &cluster).rests_on_previous(label).rests_on_own(label);
        let (read, label_of_entry) = pools_of(list);
        for path in [pools::CLUSTER_NAME, pools::REPLICAS, &format!("metadata.labels[\"{label_of_entry}\"]")]
        {
            fault = fault.rests_on_all(&read.kind, cluster.namespace(), path);
        }
        fault = fault.rests_on_previous(name);
        review.report(
            fault.identified_by([list, name.text()].join(" ")).rests_on_previous(entry.key("replicas")),
        );
    }
}

/// An entry of the topology, with the name of its list.
type Entry<'a> = (&'static str, Field<'a>);

fn entries<'a>(cluster: &Object<'a>) -> Vec<Entry<'a>> {
    let of_list = |(_, list)| cluster.at(WORKERS).key(list).items().map(move |entry| (list, entry));
    POOLS.into_iter().flat_map(of_list).collect()
}

/// Whether the pool that was made from this entry already has a successor, or has been scaled to zero.
fn is_spare(review: &Review<'_>, entry: &Entry<'_>) -> bool {
    let (cluster, (list, name)) = (review.object(), identity(entry));
    let (read, label) = pools_of(list);
    let of_cluster = Query::all(read)
        .in_namespace(cluster.namespace())
        .having(Key::Field(pools::CLUSTER_NAME), cluster.name());
    review
        .listed(of_cluster.also_having(Key::Label(label), name))
        .any(|pool| !pools::is_needed(review, &pool))
}

/// The pools that are made from a list's entries, and the label in which each has the name of its entry.
fn pools_of(list: &str) -> (&'static Read, &'static str) {
    match list {
        "machinePools" => (&MACHINE_POOLS, "topology.cluster.x-k8s.io/pool-name"),
        _ => (&MACHINE_DEPLOYMENTS, "topology.cluster.x-k8s.io/deployment-name"),
    }
}

fn identity<'a>((list, entry): &Entry<'a>) -> (&'static str, &'a str) {
    (list, entry.key("name").text())
}
