//! A Cluster's control plane and infrastructure must be deleted after its machines, as the Cluster controller does it.

use kit::{Key, Object, Query, Read, Review};
use shapes::capi::{
    self, CLUSTER_NAME_LABEL, CLUSTERS, CONTROL_PLANE_LABEL, CONTROL_PLANE_REFERENCE,
    INFRASTRUCTURE_REFERENCE, MACHINE_POOLS, Reference, refers_to,
};
use shapes::providers::PROVIDERS;

use crate::{CLUSTER_LIVE, MACHINES, MACHINES_REMAIN, NOBODY_TO_WAIT_FOR, RETIRE_BY_HAND, is_stalled};

/// A role that an object can have for a Cluster: its control plane or its infrastructure.
#[derive(PartialEq)]
struct PartRole {
    name: &'static str,
    reference: &'static str,
}

const CONTROL_PLANE: PartRole = PartRole { name: "control plane", reference: CONTROL_PLANE_REFERENCE };
const INFRASTRUCTURE: PartRole = PartRole { name: "infrastructure", reference: INFRASTRUCTURE_REFERENCE };
/// An object that has both roles is deleted when the control plane is, so that role comes first.
const PARTS: [&PartRole; 2] = [&CONTROL_PLANE, &INFRASTRUCTURE];

/// Checks the deletion, and returns whether any Cluster names the object.
pub fn check(review: &Review<'_>) -> bool {
    let object = review.object();
    let role =
        |cluster: Object<'_>| PARTS.into_iter().find(|part| refers_to(cluster.at(part.reference), &object));
    // First try the Cluster that the object itself names. That nearly always settles it, and needs no list.
    let own = capi::cluster_names(&object)
        .next()
        .and_then(|name| review.get(&CLUSTERS, object.namespace(), name).found());
    let own = own
        .and_then(|cluster| Some((cluster, role(cluster)?)))
        .filter(|(it, _)| !it.is_finished() && !it.is_malformed());
    if own.is_some_and(|(cluster, part)| report_objections(review, &cluster, part)) {
        return true;
    }
    let mut is_named = own.is_some();
    for part in PARTS {
        let naming = Query::all(&CLUSTERS).in_namespace(object.namespace());
        let naming = naming.having(Key::Reference(part.reference), object.name());
        let is_another = |cluster: &Object<'_>| own.is_none_or(|(own, _)| own.name() != cluster.name());
        for cluster in review.blockers_where(naming, |it| is_another(it) && role(*it) == Some(part)) {
            report_objections(review, &cluster, part);
            is_named = true;
        }
    }
    is_named
}

/// Reports why this Cluster still needs the object, and returns whether that is a denial.
fn report_objections<'a>(review: &Review<'a>, cluster: &Object<'a>, part: &PartRole) -> bool {
    if !cluster.is_terminating() {
        return check_live(review, cluster, part);
    }
    let remaining = due_before(review, cluster, part);
    let (rule, remedy) = if is_stalled(cluster) {
        (&NOBODY_TO_WAIT_FOR, RETIRE_BY_HAND)
    } else {
        (&MACHINES_REMAIN, "Wait; the Cluster's controller deletes this when its turn comes.")
    };
    for machine in &remaining {
        let problem = format!("{machine} still needs the {} of {cluster} to finish deleting", part.name);
        review.report(rule.fault("", problem, remedy).blocked_by(machine).rests_on(cluster, "spec.paused"));
    }
    !remaining.is_empty() && !is_stalled(cluster)
}

/// A control plane or infrastructure that never came up and has no machines may be deleted and created again.
fn check_live<'a>(review: &Review<'a>, cluster: &Object<'a>, part: &PartRole) -> bool {
    // If one change writes a Cluster and deletes its control plane or infrastructure, the Cluster can never come up.
    let is_yet_to_come_up = review.sees_whole_change() && !cluster.at("status").is_set();
    let is_running = review.is_taken_as_running(cluster)
        || is_yet_to_come_up
        || capi::has_brought_up(cluster, part.reference)
        || [&MACHINES, &MACHINE_POOLS]
            .into_iter()
            .any(|read| !members(review, read, cluster, |_| true).is_empty());
    if is_running {
        let problem =
            format!("this is the {} of {cluster}, which is running and not being deleted", part.name);
        let remedy = "Delete the Cluster first; its controller removes the rest in order.";
        review.report(CLUSTER_LIVE.fault("", problem, remedy).blocked_by(cluster));
    }
    is_running
}

/// Returns exactly the objects that the Cluster controller waits for. It neither deletes nor waits for a control-plane
/// Machine that the control plane does not own, so waiting for every Machine could last for ever.
fn due_before<'a>(review: &Review<'a>, cluster: &Object<'a>, part: &PartRole) -> Vec<Object<'a>> {
    let control_plane = Reference::read(cluster.at(CONTROL_PLANE.reference));
    let goes_with_control_plane = |machine: &Object<'a>| {
        control_plane.is_none_or(|it| {
            machine.controller().is_some_and(|owner| {
                (owner.group(), owner.kind(), owner.name()) == (it.group, it.kind, it.name)
            })
        })
    };
    let precedes_pools =
        PROVIDERS.iter().flat_map(|it| it.deleted_before_pools).any(|kind| review.object().is(kind));
    let goes_first = |machine: &Object<'a>| {
        if machine.label(CONTROL_PLANE_LABEL).is_some() {
            *part == INFRASTRUCTURE && goes_with_control_plane(machine)
        } else if machine.label("cluster.x-k8s.io/etcd-cluster").is_some() {
            // EKS Anywhere's external etcd goes after the control plane.
            *part == INFRASTRUCTURE
        } else {
            !(precedes_pools && machine.owner(&MACHINE_POOLS.kind).is_some())
        }
    };
    let mut remaining = members(review, &MACHINES, cluster, goes_first);
    if !precedes_pools {
        remaining.extend(members(review, &MACHINE_POOLS, cluster, |_| true));
    }
    remaining
}

/// The Cluster's Machines or MachinePools that pass the filter, including terminating ones.
fn members<'a>(
    review: &Review<'a>,
    read: &Read,
    cluster: &Object<'a>,
    counts: impl Fn(&Object<'a>) -> bool,
) -> Vec<Object<'a>> {
    let query = Query::all(read)
        .in_namespace(cluster.namespace())
        .having(Key::Label(CLUSTER_NAME_LABEL), cluster.name());
    review.blockers_where(query, counts)
}
