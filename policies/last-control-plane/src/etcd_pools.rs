//! Rancher turns each machine pool into a MachineDeployment, and does not stop the last etcd pool from being removed.

use std::collections::BTreeSet;

use kit::text::quoted;
use kit::{Answer, ClusterType, Condition, Fault, Field, Key, Object, Query, Read, Review, cel};
use shapes::capi::MACHINE;
use shapes::rancher::{CLUSTER, CONTROL_PLANE, ETCD_ROLE_LABEL, MACHINE_POOLS, POOL_NAME_LABEL};

use crate::{CLUSTER_NAME, NO_ETCD_POOL};

const AGENT_CONNECTED: &str = "status.agentConnected";
const NAME: &str = "name";
const ETCD_ROLE: &str = "etcdRole";
const QUANTITY: &str = "quantity";

pub const CONTROL_PLANES: Read = Read::get(CONTROL_PLANE, &[AGENT_CONNECTED]);
/// Rancher uses Cluster API's Machines, so they are read even if the chart's `places` has Cluster API switched off.
pub const REGISTERED_MACHINES: Read = Read::list_per_namespace(MACHINE, &[CLUSTER_NAME])
    .with_label(ETCD_ROLE_LABEL)
    .without_label(POOL_NAME_LABEL)
    .only_in(ClusterType::Rancher);

pub fn condition() -> Condition {
    let [old, new] = ["oldObject", "object"].map(|root| {
        let pools = format!("{root}.{MACHINE_POOLS}");
        format!(
            "({} ? {pools}.filter(pool, {} && pool.etcdRole && (!{} || pool.quantity > 0)).map(pool, pool.name) : [])",
            cel::is_set(&pools),
            cel::is_set("pool.etcdRole"),
            cel::is_set("pool.quantity"),
        )
    });
    let expression = format!("request.kind.group != '{}' || {old} != {new}", CLUSTER.group.name);
    Condition { name: "etcd-pools-change", expression }
}

pub fn check(review: &Review<'_>) {
    let (new, Some(old)) = (review.object(), review.previous()) else { return };
    let [before, after] = [old, new].map(|cluster| etcd_pools(&cluster));
    let mut names_after = BTreeSet::new();
    names_after.extend(after.iter().map(|(name, _)| *name));
    let Some(&(lost, old_pool)) = before.first() else { return };
    if before.iter().any(|(name, _)| names_after.contains(name))
        || new.is_malformed()
        || !is_connected(review, &old)
        || may_have_registered_etcd_node(review, &new)
    {
        return;
    }
    let others = match before.len() {
        1 => String::new(),
        count => format!(" and {} more", count - 1),
    };
    let pools = format!("{}{others}", quoted(lost));
    let mut fault = match after.first() {
        None => NO_ETCD_POOL.fault(
            changed_field(&new, lost),
            format!(
                "this leaves no pool with etcd, so Rancher would delete the machines of {pools}, and only a \
                 snapshot could bring the cluster back"
            ),
            "Keep an etcd pool. To replace it, add the new pool in an earlier change. To remove the cluster, delete \
             the Cluster.",
        ),
        Some((_, successor)) => NO_ETCD_POOL
            .fault(
                successor.key(NAME),
                format!(
                    "no etcd pool keeps its name, so Rancher may delete the machines of {pools} before the new \
                     ones have joined"
                ),
                "Add the new pool first, and remove the old one once the new machines run.",
            )
            .allowed_because("a pool of another name runs etcd")
            .rests_on_previous(old_pool.key(NAME)),
    };
    fault = fault.rests_on_previous(old_pool.key(QUANTITY));
    review.report(review.with_grounds(fault, |fault| {
        after.iter().fold(with_grounds(fault, &new), |it, (_, pool)| it.rests_on_own(pool.key(NAME)))
    }));
}

/// The pools that run etcd on at least one machine, with their names. A pool without a quantity has one machine.
fn etcd_pools<'a>(cluster: &Object<'a>) -> Vec<(&'a str, Field<'a>)> {
    let runs_etcd = |pool: &Field<'a>| {
        pool.key(ETCD_ROLE).is_true() && pool.key(QUANTITY).integer().is_none_or(|quantity| quantity > 0)
    };
    cluster.at(MACHINE_POOLS).items().filter(runs_etcd).map(|pool| (pool.key(NAME).text(), pool)).collect()
}

/// The path of the field by which this pool no longer runs etcd. It is empty if the pool has gone.
fn changed_field(cluster: &Object<'_>, name: &str) -> String {
    let pool = cluster.at(MACHINE_POOLS).items().find(|pool| pool.json().text_at(NAME) == name);
    let field = pool.map(|pool| pool.key(if pool.key(ETCD_ROLE).is_true() { QUANTITY } else { ETCD_ROLE }));
    field.map(Field::path).unwrap_or_default()
}

/// Recovering a cluster that is down begins with removing its etcd machines. The Cluster's own `status.ready` does
/// not tell, since it never returns to false.
fn is_connected(review: &Review<'_>, cluster: &Object<'_>) -> bool {
    match review.get(&CONTROL_PLANES, cluster.namespace(), cluster.name()) {
        Answer::Found(it) if it.key("status").is_set() => it.at(AGENT_CONNECTED).is_true(),
        Answer::Found(it) => review.is_taken_as_running(&it),
        // Rancher creates the RKEControlPlane, so it is never in Git.
        Answer::Absent => review.is_taken_as_running(cluster),
        Answer::Unavailable | Answer::Failed(_) => false,
    }
}

/// Whether etcd also runs on a node that belongs to no pool, or that cannot be ruled out.
fn may_have_registered_etcd_node(review: &Review<'_>, cluster: &Object<'_>) -> bool {
    let machines = Query::all(&REGISTERED_MACHINES).in_namespace(cluster.namespace());
    let listed = review.list(machines.having(Key::Field(CLUSTER_NAME), cluster.name())).found();
    let stays =
        |machine: &Object<'_>| machine.label(ETCD_ROLE_LABEL) == Some("true") && !machine.is_terminating();
    listed.is_none_or(|listed| {
        listed.filter(stays).any(|machine| {
            match review.get_beside(&machine, &REGISTERED_MACHINES, machine.name()) {
                Answer::Found(now) => stays(&now),
                Answer::Absent => false,
                Answer::Unavailable | Answer::Failed(_) => true,
            }
        })
    })
}

/// Adds the fields by which etcd could still turn out to run somewhere.
fn with_grounds(mut fault: Fault, cluster: &Object<'_>) -> Fault {
    let pools = cluster.at(MACHINE_POOLS);
    if pools.items().next().is_none() {
        fault = fault.rests_on_own(pools);
    }
    for pool in pools.items() {
        fault = fault.rests_on_own(pool.key(ETCD_ROLE));
        if pool.key(ETCD_ROLE).is_true() {
            fault = fault.rests_on_own(pool.key(QUANTITY));
        }
    }
    let role = format!("metadata.labels[\"{ETCD_ROLE_LABEL}\"]");
    fault.rests_on_all(&MACHINE, cluster.namespace(), CLUSTER_NAME).rests_on_all(
        &MACHINE,
        cluster.namespace(),
        &role,
    )
}
