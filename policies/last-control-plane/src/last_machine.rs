//! Keeps a running cluster's last control-plane Machine. Upstream protects the quorum, but not the last member.

use kit::{Answer, Condition, Key, Object, Query, Read, Review};
use shapes::capi::{
    CLUSTER_STATE, CONTROL_PLANE_LABEL, CONTROL_PLANE_REFERENCE, CONTROL_PLANE_STATE, MACHINE, Reference,
    is_running,
};
use shapes::providers::kubeadm::KUBEADM_CONTROL_PLANE;

use crate::{CLUSTER_NAME, NO_SURVIVOR_JOINED, NODE_REFERENCE, ONLY_MEMBER, ONLY_MEMBER_OF_OTHER};

pub const CONTROL_PLANE: Read = Read::get(KUBEADM_CONTROL_PLANE, CONTROL_PLANE_STATE);
pub const MEMBERS: Read =
    Read::list_per_namespace(MACHINE, &[CLUSTER_NAME, NODE_REFERENCE]).with_label(CONTROL_PLANE_LABEL);

/// What the control plane has left without the Machine.
enum Remainder<'a> {
    Nothing,
    /// No remaining Machine has a Node. The variant holds one of them for the message.
    MachinesWithoutNodes(Object<'a>),
}

pub fn condition() -> Condition {
    let expression = format!(
        "request.kind.kind != 'Machine' || has(oldObject.metadata.labels) && '{CONTROL_PLANE_LABEL}' in oldObject.metadata.labels"
    );
    Condition { name: "not-a-worker", expression }
}

pub fn check(review: &Review<'_>) {
    let machine = review.object();
    if machine.label(CONTROL_PLANE_LABEL).is_none() || !has_node(review, &machine) {
        return;
    }
    let running =
        |read, name| review.get(read, machine.namespace(), name).found().filter(|it| is_running(review, it));
    let Some(cluster) = running(&CLUSTER_STATE, machine.at(CLUSTER_NAME).text()) else { return };
    let rule = match machine.controller() {
        // Rancher's custom nodes have no controller, and a restore of etcd begins by deleting them all.
        None if has_other_control_plane(&cluster) => &ONLY_MEMBER_OF_OTHER,
        None => &ONLY_MEMBER,
        Some(owner) if !owner.is(&KUBEADM_CONTROL_PLANE) => &ONLY_MEMBER_OF_OTHER,
        Some(owner) if running(&CONTROL_PLANE, owner.name()).is_some_and(|it| owner.is_object(&it)) => {
            &ONLY_MEMBER
        }
        Some(_) => return,
    };
    let fault = match remainder(review, &cluster) {
        None => return,
        Some(Remainder::Nothing) => rule.fault(
            "",
            format!("this is the only control-plane Machine of {cluster}, whose API server and etcd would go with it"),
            "To replace it, have the control plane roll out, or add another Machine first. To remove the cluster, \
             delete the Cluster first.",
        ),
        Some(Remainder::MachinesWithoutNodes(other)) => NO_SURVIVOR_JOINED.fault(
            "",
            format!("no other control-plane Machine of {cluster} has a Node yet, and {other} cannot join once this has gone"),
            "Wait until one has joined.",
        ),
    };
    let fault = fault.rests_on(&cluster, [CONTROL_PLANE_REFERENCE, ".kind"].concat());
    review.report(fault.blocked_by(&cluster).rests_on_all(&MACHINE, machine.namespace(), CLUSTER_NAME));
}

fn has_other_control_plane(cluster: &Object<'_>) -> bool {
    Reference::read(cluster.at(CONTROL_PLANE_REFERENCE))
        .is_some_and(|named| !named.is(&KUBEADM_CONTROL_PLANE))
}

fn has_node(review: &Review<'_>, machine: &Object<'_>) -> bool {
    machine.at(NODE_REFERENCE).is_set() || review.is_taken_as_running(machine)
}

/// Returns `None` if a Machine with a Node remains or might remain. Each Machine is read with a get, since the list
/// lags when all are deleted at once.
fn remainder<'a>(review: &Review<'a>, cluster: &Object<'_>) -> Option<Remainder<'a>> {
    let members = Query::all(&MEMBERS).in_namespace(cluster.namespace());
    let listed = review.list(members.having(Key::Field(CLUSTER_NAME), cluster.name())).found()?;
    let mut remainder = Remainder::Nothing;
    for other in listed.filter(|other| other.name() != review.object().name() && !other.is_terminating()) {
        match review.get_beside(&other, &MEMBERS, other.name()) {
            Answer::Absent => {}
            Answer::Found(now) if now.is_terminating() => {}
            Answer::Found(now) if !has_node(review, &now) => remainder = Remainder::MachinesWithoutNodes(now),
            Answer::Found(_) | Answer::Unavailable | Answer::Failed(_) => return None,
        }
    }
    Some(remainder)
}
