//! A Machine's infrastructure stays until the Machine is being deleted, which drains its Node first.

use kit::{Object, Read, Review};
use shapes::capi::{
    self, CLUSTERS, CONTROL_PLANE, CONTROL_PLANE_REFERENCE, INFRASTRUCTURE_REFERENCE, MACHINE, Reference,
    refers_to,
};

use crate::MACHINE_LIVE;

/// Cluster API's contract does not fix the kind's name, but providers end it with this suffix.
pub const KIND_SUFFIX: &str = "Machine";
pub const OWNER: Read = Read::get(MACHINE, &["spec.clusterName", INFRASTRUCTURE_REFERENCE, NODE]);

const NODE: &str = "status.nodeRef";
/// This label marks a MachinePool's Machine. Some providers, such as Azure's, tell users to retire one by deleting its
/// infrastructure.
const MACHINE_POOL_LABEL: &str = "cluster.x-k8s.io/pool-name";

pub fn check(review: &Review<'_>) {
    let Some(machine) = running_owner(review) else { return };
    let cluster = capi::cluster_names(&machine).next();
    let cluster = cluster.and_then(|name| review.get(&CLUSTERS, machine.namespace(), name).found());
    let Some(cluster) = cluster.filter(|it| !it.is_terminating()) else { return };
    let remedy = "Delete the Machine instead; its controller drains the Node and then removes this.";
    let fault = if is_controlled_by_control_plane(&machine, &cluster) {
        let problem = format!(
            "this is the infrastructure of control-plane {machine}, whose Node would go without being drained or \
             leaving etcd"
        );
        MACHINE_LIVE.fault("", problem, remedy)
    } else {
        let problem = format!(
            "this is the infrastructure of {machine}, which would stay behind as failed, with its Node not drained"
        );
        let remedy = "Delete the Machine too. Next time delete only the Machine, whose controller drains the Node first.";
        MACHINE_LIVE.fault("", problem, remedy).allowed_because("no control plane controls the Machine")
    };
    review.report(fault.blocked_by(&machine).rests_on_name_of(&cluster));
}

/// The Machine that owns and names the object, if it has a Node and is not being deleted.
fn running_owner<'a>(review: &Review<'a>) -> Option<Object<'a>> {
    let infrastructure = review.object();
    let owner = infrastructure.owner(&MACHINE)?;
    let machine = review.get(&OWNER, infrastructure.namespace(), owner.name()).found()?;
    let is_running = owner.is_object(&machine)
        && refers_to(machine.at(INFRASTRUCTURE_REFERENCE), &infrastructure)
        && (machine.at(NODE).is_set() || review.is_taken_as_running(&machine))
        && machine.label(MACHINE_POOL_LABEL).is_none()
        && !machine.is_terminating();
    (is_running && !machine.is_malformed()).then_some(machine)
}

/// A control plane outside the usual API group is recognised by the Cluster's reference to it.
fn is_controlled_by_control_plane(machine: &Object<'_>, cluster: &Object<'_>) -> bool {
    machine.controller().is_some_and(|owner| {
        let controller = Reference { group: owner.group(), kind: owner.kind(), name: owner.name() };
        controller.group == CONTROL_PLANE.name
            || Reference::read(cluster.at(CONTROL_PLANE_REFERENCE)) == Some(controller)
    })
}
