//! A cluster's control plane and infrastructure go after its machines, as the Cluster controller has it.

use kit::{Key, Object, Policy, Query, Read, Review, Rule, Watch};
use shapes::capi::{
    AWS_CLUSTER, CLUSTER_NAME_LABEL, CONTROL_PLANE, GCP_MANAGED_CLUSTER, INFRASTRUCTURE,
    KUBEADM_CONTROL_PLANE, LIST_CLUSTERS, MACHINE, MACHINE_POOL, Reference, VMWARE, refers_to,
};

pub static POLICY: Policy = Policy {
    name: "teardown-order",
    summary: "Refuses to delete a cluster's control plane or infrastructure ahead of its machines.",
    watches: &[Watch::deletes(&[
        AWS_CLUSTER,
        GCP_MANAGED_CLUSTER,
        INFRASTRUCTURE.sibling("AWSManagedCluster", "awsmanagedclusters"),
        INFRASTRUCTURE.sibling("AzureASOManagedCluster", "azureasomanagedclusters"),
        INFRASTRUCTURE.sibling("AzureASOManagedControlPlane", "azureasomanagedcontrolplanes"),
        INFRASTRUCTURE.sibling("AzureCluster", "azureclusters"),
        INFRASTRUCTURE.sibling("AzureManagedCluster", "azuremanagedclusters"),
        INFRASTRUCTURE.sibling("AzureManagedControlPlane", "azuremanagedcontrolplanes"),
        INFRASTRUCTURE.sibling("DevCluster", "devclusters"),
        INFRASTRUCTURE.sibling("GCPCluster", "gcpclusters"),
        INFRASTRUCTURE.sibling("GCPManagedControlPlane", "gcpmanagedcontrolplanes"),
        INFRASTRUCTURE.sibling("HetznerCluster", "hetznerclusters"),
        INFRASTRUCTURE.sibling("NutanixCluster", "nutanixclusters"),
        INFRASTRUCTURE.sibling("OpenStackCluster", "openstackclusters"),
        INFRASTRUCTURE.sibling("ProxmoxCluster", "proxmoxclusters"),
        INFRASTRUCTURE.sibling("ROSACluster", "rosaclusters"),
        INFRASTRUCTURE.sibling("VSphereCluster", "vsphereclusters"),
        VMWARE.sibling("VSphereCluster", "vsphereclusters"),
        KUBEADM_CONTROL_PLANE,
        CONTROL_PLANE.sibling("AWSManagedControlPlane", "awsmanagedcontrolplanes"),
        CONTROL_PLANE.sibling("ROSAControlPlane", "rosacontrolplanes"),
    ])],
    reads: &[LIST_CLUSTERS, MACHINES, POOLS],
    rules: &[CLUSTER_LIVE, MACHINES_REMAIN],
    check,
    ..Policy::BASE
};
kit::module!(POLICY);

const MACHINES: Read = Read::list(MACHINE, Read::METADATA);
const POOLS: Read = Read::list(MACHINE_POOL, Read::METADATA);

const CLUSTER_LIVE: Rule = Rule::deny(
    "cluster-still-live",
    "The Cluster is not being deleted, and has machines or reports this part as up.",
);
const MACHINES_REMAIN: Rule = Rule::deny(
    "machines-remain",
    "The Cluster is being deleted, but machines that need this part are still there.",
);

/// What a Cluster can have the object for.
#[derive(PartialEq)]
struct Part {
    name: &'static str,
    reference: &'static str,
    /// In v1beta1 and in v1beta2.
    up: [&'static str; 2],
}

const CONTROL_PLANE_PART: Part = Part {
    name: "control plane",
    reference: "spec.controlPlaneRef",
    up: ["status.controlPlaneReady", "status.initialization.controlPlaneInitialized"],
};
const INFRASTRUCTURE_PART: Part = Part {
    name: "infrastructure",
    reference: "spec.infrastructureRef",
    up: ["status.infrastructureReady", "status.initialization.infrastructureProvisioned"],
};

fn check(review: &Review<'_>) {
    let object = review.object();
    // An object that is both parts is deleted at the control plane's turn.
    for part in [&CONTROL_PLANE_PART, &INFRASTRUCTURE_PART] {
        let naming = Query::all(&LIST_CLUSTERS).in_namespace(object.namespace());
        let naming = naming.having(Key::Reference(part.reference), object.name());
        let clusters =
            review.blockers_where(naming, |cluster| refers_to(cluster.at(part.reference), &object));
        for cluster in &clusters {
            if cluster.is_terminating() {
                check_turn(review, cluster, part)
            } else {
                check_live(review, cluster, part)
            }
        }
        if !clusters.is_empty() {
            return;
        }
    }
}

/// A part that never came up, and carries nothing, may be deleted and made again.
fn check_live<'a>(review: &Review<'a>, cluster: &Object<'a>, part: &Part) {
    let is_up = part.up.iter().any(|path| cluster.at(path).is_true());
    if is_up
        || [&MACHINES, &POOLS].into_iter().any(|read| !members(review, read, cluster, |_| true).is_empty())
    {
        let problem =
            format!("this is the {} of {cluster}, which is running and not being deleted", part.name);
        let remedy = "Delete the Cluster instead; its controller removes the rest in order.";
        review.report(CLUSTER_LIVE.fault("", problem, remedy).blocked_by(cluster));
    }
}

/// Waits for just what the Cluster controller waits for. It neither deletes nor waits for a control-plane
/// Machine that the control plane does not own, so waiting for every Machine could last for ever.
fn check_turn<'a>(review: &Review<'a>, cluster: &Object<'a>, part: &Part) {
    let control_plane = Reference::read(cluster.at(CONTROL_PLANE_PART.reference));
    let goes_with_control_plane = |machine: &Object<'a>| {
        control_plane.is_none_or(|it| {
            machine.controller().is_some_and(|owner| {
                (owner.group(), owner.kind(), owner.name()) == (it.group, it.kind, it.name)
            })
        })
    };
    let goes_first = |machine: &Object<'a>| {
        machine.label("cluster.x-k8s.io/control-plane").is_none()
            || *part == INFRASTRUCTURE_PART && goes_with_control_plane(machine)
    };
    for machine in members(review, &MACHINES, cluster, goes_first).iter().chain(&members(
        review,
        &POOLS,
        cluster,
        |_| true,
    )) {
        let problem = format!("{machine} still needs the {} of {cluster} to finish deleting", part.name);
        let remedy = "Wait; the Cluster's controller deletes this when its turn comes.";
        review.report(MACHINES_REMAIN.fault("", problem, remedy).blocked_by(machine));
    }
}

/// The Cluster's Machines or MachinePools that count, terminating ones too.
fn members<'a>(
    review: &Review<'a>,
    read: &'static Read,
    cluster: &Object<'a>,
    counts: impl Fn(&Object<'a>) -> bool,
) -> Vec<Object<'a>> {
    let query = Query::all(read)
        .in_namespace(cluster.namespace())
        .having(Key::Label(CLUSTER_NAME_LABEL), cluster.name());
    review.blockers_where(query, counts)
}
