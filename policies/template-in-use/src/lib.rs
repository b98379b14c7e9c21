//! A machine or bootstrap template outlives the pools and control planes that name it.

use kit::{Key, Object, Policy, Query, Read, Review, Rule, Watch};
use shapes::capi::{
    BOOTSTRAP, DEPLOYMENT_NAME_LABEL, INFRASTRUCTURE, KUBEADM_CONFIG_TEMPLATE, KUBEADM_CONTROL_PLANE,
    MACHINE_DEPLOYMENT, MACHINE_SET, TOPOLOGY_OWNED_LABEL, VMWARE, refers_to,
};

pub static POLICY: Policy = Policy {
    name: "template-in-use",
    summary: "Refuses to delete a machine or bootstrap template that a pool or control plane still names.",
    watches: &[Watch::deletes(&[
        INFRASTRUCTURE.sibling("AWSMachineTemplate", "awsmachinetemplates"),
        INFRASTRUCTURE.sibling("AzureMachineTemplate", "azuremachinetemplates"),
        INFRASTRUCTURE.sibling("DevMachineTemplate", "devmachinetemplates"),
        INFRASTRUCTURE.sibling("GCPMachineTemplate", "gcpmachinetemplates"),
        INFRASTRUCTURE.sibling("HCloudMachineTemplate", "hcloudmachinetemplates"),
        INFRASTRUCTURE.sibling("HetznerBareMetalMachineTemplate", "hetznerbaremetalmachinetemplates"),
        INFRASTRUCTURE.sibling("NutanixMachineTemplate", "nutanixmachinetemplates"),
        INFRASTRUCTURE.sibling("OpenStackMachineTemplate", "openstackmachinetemplates"),
        INFRASTRUCTURE.sibling("ProxmoxMachineTemplate", "proxmoxmachinetemplates"),
        INFRASTRUCTURE.sibling("VSphereMachineTemplate", "vspheremachinetemplates"),
        VMWARE.sibling("VSphereMachineTemplate", "vspheremachinetemplates"),
        BOOTSTRAP.sibling("EKSConfigTemplate", "eksconfigtemplates"),
        BOOTSTRAP.sibling("NodeadmConfigTemplate", "nodeadmconfigtemplates"),
        KUBEADM_CONFIG_TEMPLATE,
    ])],
    reads: &[CONTROL_PLANES, DEPLOYMENTS, SETS],
    rules: &[NEEDED, DRAINING],
    check,
    ..Policy::BASE
};
kit::module!(POLICY);

/// The first is v1beta1's, the second v1beta2's.
const CONTROL_PLANE_REFERENCES: &[&str] =
    &["spec.machineTemplate.infrastructureRef", "spec.machineTemplate.spec.infrastructureRef"];
const INFRASTRUCTURE_REFERENCE: &str = "spec.template.spec.infrastructureRef";
const BOOTSTRAP_REFERENCE: &str = "spec.template.spec.bootstrap.configRef";
const POOL_REFERENCES: &[&str] = &[INFRASTRUCTURE_REFERENCE, BOOTSTRAP_REFERENCE];

const CONTROL_PLANES: Read = Read::list(KUBEADM_CONTROL_PLANE, CONTROL_PLANE_REFERENCES);
const DEPLOYMENTS: Read = Read::list(MACHINE_DEPLOYMENT, POOL_REFERENCES);
const SETS: Read = Read::list(
    MACHINE_SET,
    &[INFRASTRUCTURE_REFERENCE, BOOTSTRAP_REFERENCE, "spec.replicas", "status.replicas"],
);

const NEEDED: Rule = Rule::deny(
    "template-needed",
    "A control plane, a live MachineDeployment, or a live stand-alone MachineSet with replicas names the template.",
);
const DRAINING: Rule = Rule::warn(
    "template-still-draining",
    "Only a MachineDeployment's earlier MachineSet names it, and still has replicas.",
);

fn check(review: &Review<'_>) {
    let template = review.object();
    // Topology deletes these from finalizers, and in a single attempt after a rotation.
    if template.label(TOPOLOGY_OWNED_LABEL).is_some() {
        return;
    }
    // A terminating control plane counts: before Cluster API v1.12.6 it cannot finish without its template.
    let mut needing = users(review, &CONTROL_PLANES, CONTROL_PLANE_REFERENCES, |_| true);
    needing.extend(users(review, &DEPLOYMENTS, POOL_REFERENCES, |deployment| !deployment.is_terminating()));
    let sets = users(review, &SETS, POOL_REFERENCES, |set| !set.is_terminating() && has_replicas(set));
    let (stand_alone, draining): (Vec<_>, Vec<_>) =
        sets.into_iter().partition(|(set, _)| is_stand_alone(set));
    needing.extend(stand_alone);
    for (user, path) in &needing {
        let problem = format!("{user} names this template in {path}, and would stop reconciling");
        let remedy = format!("Point the {} at another template, or delete it first.", user.kind().name);
        review.report(NEEDED.fault("", problem, remedy).blocked_by(user));
    }
    for (set, path) in draining.iter().filter(|_| needing.is_empty()) {
        let problem = format!(
            "{set} names this template in {path} and still has replicas; an in-place update needs it"
        );
        review.report(DRAINING.fault(
            "",
            problem,
            "If in-place updates are on, keep it until the rollout ends.",
        ));
    }
}

/// The objects that count and name the template, each with the path in which it does.
fn users<'a>(
    review: &Review<'a>,
    read: &'static Read,
    paths: &'static [&'static str],
    counts: impl Fn(&Object<'a>) -> bool,
) -> Vec<(Object<'a>, &'static str)> {
    let template = review.object();
    let naming = |&path| {
        let query =
            Query::all(read).in_namespace(template.namespace()).having(Key::Reference(path), template.name());
        review.blockers(query, |user| (refers_to(user.at(path), &template) && counts(&user)).then_some(path))
    };
    paths.iter().flat_map(naming).collect()
}

fn has_replicas(set: &Object<'_>) -> bool {
    ["spec.replicas", "status.replicas"].iter().any(|path| set.at(path).integer() > Some(0))
}

fn is_stand_alone(set: &Object<'_>) -> bool {
    set.owner(&MACHINE_DEPLOYMENT).is_none() && set.label(DEPLOYMENT_NAME_LABEL).is_none()
}
