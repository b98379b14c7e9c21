//! A Cluster's pools of workers: its MachineDeployments and MachinePools.

use kit::{Fault, Key, Kind, Object, Query, Read, Review};

use super::{MACHINE_DEPLOYMENT, MACHINE_DEPLOYMENTS, MACHINE_POOL, MACHINE_POOLS};
use crate::time::{self, MINUTE};

pub const KINDS: [Kind; 2] = [MACHINE_DEPLOYMENT, MACHINE_POOL];
pub const READS: [Read; 2] = [MACHINE_DEPLOYMENTS, MACHINE_POOLS];

pub const CLUSTER_NAME: &str = "spec.clusterName";
pub const REPLICAS: &str = "spec.replicas";

pub fn is_pool(object: &Object<'_>) -> bool {
    KINDS.iter().any(|kind| object.is(kind))
}

pub fn cluster_name<'a>(pool: &Object<'a>) -> &'a str {
    pool.json().text_at(CLUSTER_NAME)
}

/// Cluster API's webhook gives a pool one replica if it asks for no number.
pub fn replicas(pool: &Object<'_>) -> i64 {
    pool.json().at(REPLICAS).as_i64().unwrap_or(1)
}

/// Returns all pools of this pool's Cluster, including this one. `reads` has the list for each kind of pool.
pub fn siblings<'a>(review: &Review<'a>, reads: &[Read; 2], pool: &Object<'_>) -> Vec<Object<'a>> {
    let of_kind = |read| {
        let nearby = Query::all(read).in_namespace(pool.namespace());
        review.listed(nearby.having(Key::Field(CLUSTER_NAME), cluster_name(pool)))
    };
    reads.iter().flat_map(of_kind).collect()
}

/// Whether the Cluster needs the pool, which it does if the pool has machines and no successor. A successor is a live
/// pool of the same Cluster that is at least as large and a minute younger, so the youngest pool stays even if all are
/// deleted at once.
pub fn is_needed(review: &Review<'_>, pool: &Object<'_>) -> bool {
    let succeeds = |other: &Object<'_>| {
        let is_younger = match (time::of_creation(pool), time::of_creation(other)) {
            (Some(own), Some(theirs)) => theirs >= own + MINUTE,
            // A manifest has no creation time, so its age is not compared.
            _ => review.is_manifest(other) && (other.kind(), other.name()) != (pool.kind(), pool.name()),
        };
        // A list may not show yet that the successor has been scaled up.
        let current = || {
            let read = READS.iter().find(|read| other.is(&read.kind))?;
            review.get_beside(other, read, other.name()).found()
        };
        let can_replace = |it: &Object<'_>| !it.is_terminating() && replicas(it) >= replicas(pool);
        is_younger
            && (can_replace(other) || !other.is_terminating() && current().as_ref().is_some_and(can_replace))
    };
    let is_known = |read| !review.has_any(Query::all(read).in_namespace(pool.namespace())).is_failed();
    replicas(pool) != 0 && !siblings(review, &READS, pool).iter().any(succeeds) && READS.iter().all(is_known)
}

/// Records the fields that decide whether the Cluster needs the pool as grounds of the fault.
pub fn ground_need<'a>(review: &Review<'a>, fault: Fault, pool: &Object<'a>) -> Fault {
    review.with_grounds(fault, |mut fault| {
        for kind in &KINDS {
            fault = fault.rests_on_all(kind, pool.namespace(), CLUSTER_NAME);
        }
        for sibling in siblings(review, &READS, pool).iter().chain([pool]) {
            fault =
                fault.rests_on(sibling, REPLICAS).rests_on(sibling, CLUSTER_NAME).rests_on_name_of(sibling);
        }
        fault
    })
}
