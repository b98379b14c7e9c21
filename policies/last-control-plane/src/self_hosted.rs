//! The controllers that would tear a Cluster down must not run on its own Machines.

use kit::text::quoted;
use kit::{ClusterType, Confirmations, Fault, Key, Kind, NAMESPACE, Object, Query, Read, Review};
use shapes::capi::{CONTROL_PLANE_LABEL, MACHINE};

use crate::{CLUSTER_NAME, HOSTS_ITSELF, NODE_REFERENCE};

const NODE: Kind = NAMESPACE.group.kind("Node", "nodes").cluster_scoped();
const PROVIDER_ID: &str = "spec.providerID";
const SYSTEM_UUID: &str = "status.nodeInfo.systemUUID";
const NODE_NAME: &str = "status.nodeRef.name";

/// One list serves for the control plane and the workers, since each list starts a permanent watcher.
pub const MACHINES: Read =
    Read::list_per_namespace(MACHINE, &[CLUSTER_NAME, PROVIDER_ID, NODE_REFERENCE, SYSTEM_UUID]);
pub const NODES: Read = Read::get(NODE, &[PROVIDER_ID, SYSTEM_UUID]).only_in(ClusterType::ClusterApi);

/// Only a few workers are tried, since each costs a call to the API server and all join the same cluster.
const TRIED_WORKERS: usize = 3;

pub fn check(review: &Review<'_>) {
    let cluster = review.object();
    let machines = Query::all(&MACHINES).in_namespace(cluster.namespace());
    let machines = machines.having(Key::Field(CLUSTER_NAME), cluster.name());
    let joined = || review.listed(machines).filter(has_joined);
    let is_member = |machine: &Object<'_>| machine.label(CONTROL_PLANE_LABEL).is_some();
    // A worker that is being deleted may have lost its Node already.
    let is_live_worker = |machine: &Object<'_>| !is_member(machine) && !machine.is_terminating();

    let mut confirmations = Confirmations::default();
    let mut with_local_node = |machine| {
        let listed = (machine, local_node(review, &machine)?);
        confirmations.confirm(review, &MACHINES, listed, |now| local_node(review, &now))
    };
    if let Some(found) = joined().filter(is_member).find_map(&mut with_local_node) {
        review.report(fault(
            found,
            "so the teardown would destroy the controllers that carry it out, and never finish",
            "Move the Cluster to another management cluster with clusterctl move, and delete it there.",
        ));
    } else if let Some(found) = joined().filter(is_live_worker).take(TRIED_WORKERS).find_map(with_local_node)
    {
        let fault = fault(
            found,
            "which loses this Cluster's workers and what runs on them",
            "See that Cluster API's controllers can run on other Nodes.",
        );
        review.report(fault.allowed_because("the Cluster's control plane runs elsewhere"));
    }
}

fn has_joined(machine: &Object<'_>) -> bool {
    !machine.at(PROVIDER_ID).text().is_empty() && !machine.at(NODE_NAME).text().is_empty()
}

/// The Machine's Node, if it is in this cluster. Names such as `control-0` recur, so the provider ID decides.
fn local_node<'a>(review: &Review<'a>, machine: &Object<'a>) -> Option<Object<'a>> {
    let node = review.get_beside(machine, &NODES, machine.at(NODE_NAME).text()).found()?;
    // Some distributions derive the provider ID from the name, and then only the hardware tells two Nodes apart.
    let [own, local] = [machine, &node].map(|it| it.at(SYSTEM_UUID).text());
    let is_other_hardware = !own.is_empty() && !local.is_empty() && own != local;
    let has_same_id = has_joined(machine) && node.at(PROVIDER_ID).text() == machine.at(PROVIDER_ID).text();
    (has_same_id && !is_other_hardware).then_some(node)
}

fn fault((machine, node): (Object<'_>, Object<'_>), harm: &str, remedy: &str) -> Fault {
    let problem =
        format!("its {machine} is the Node {} of this management cluster, {harm}", quoted(node.name()));
    let fault = HOSTS_ITSELF.fault("", problem, remedy).rests_on(&machine, CLUSTER_NAME);
    fault.rests_on(&machine, PROVIDER_ID).rests_on(&node, PROVIDER_ID)
}
