//! kubeadm's settings let every component start at the machine's version of Kubernetes.

mod cluster_class;
mod config;
mod doubts;
mod flags;
mod mounts;
mod objects;
mod problem;
mod table;

use kit::json::Json;
use kit::{Policy, Review, Rule, Watch};
use shapes::capi::class::{CLUSTERS_OF_CLASSES, GET_CLASS, topology_condition};
use shapes::capi::{CLUSTER, CLUSTER_CLASS, MACHINE_DEPLOYMENT, MACHINE_DEPLOYMENTS, MACHINE_POOL};
use shapes::providers::kubeadm::{CONFIG_TEMPLATE, KUBEADM_CONTROL_PLANE};

pub use crate::cluster_class::{DEFERRED, HELD};
pub use crate::table::last_known_minor;

pub static POLICY: Policy = Policy {
    name: "node-bootstrap",
    summary: "Refuses kubeadm settings with which a component cannot start at the machine's version of Kubernetes.",
    watches: || {
        vec![
            Watch::writes(&[
                CLUSTER,
                MACHINE_DEPLOYMENT,
                MACHINE_POOL,
                KUBEADM_CONTROL_PLANE,
                CONFIG_TEMPLATE,
            ]),
            Watch::updates(&[CLUSTER_CLASS]),
        ]
    },
    reads: || [&objects::CONFIGS[..], &[GET_CLASS, CLUSTERS_OF_CLASSES, MACHINE_DEPLOYMENTS]].concat(),
    rules: &[
        REMOVED_FLAG,
        REMOVED_GATE,
        LOCKED_GATE,
        REMOVED_PLUGIN,
        IN_TREE_CLOUD,
        RESERVED_LABEL,
        NOT_MOUNTED,
        DASHED_FLAG,
        MAY_NOT_START,
        MISSPELT_FLAG,
    ],
    conditions: || vec![topology_condition()],
    check,
    ..Policy::BASE
};

const REMOVED_FLAG: Rule =
    Rule::deny("removed-flag", "A component is given a flag that its version no longer has.");
const REMOVED_GATE: Rule = Rule::deny(
    "removed-feature-gate",
    "A component or kubeadm is given a feature gate that its version no longer has.",
);
const LOCKED_GATE: Rule = Rule::deny(
    "locked-feature-gate",
    "A feature gate is set against the value to which its version locks it.",
);
const REMOVED_PLUGIN: Rule = Rule::deny(
    "removed-admission-plugin",
    "The API server is told to enable or disable an admission plugin that its version no longer has.",
);
const IN_TREE_CLOUD: Rule = Rule::deny(
    "in-tree-cloud-provider",
    "The kubelet or the controller manager is given a cloud provider that is no longer built into it.",
);
const RESERVED_LABEL: Rule = Rule::deny(
    "reserved-node-label",
    "The kubelet is given a label of Kubernetes that it may not set on its own Node.",
);
const NOT_MOUNTED: Rule = Rule::deny(
    "file-not-mounted",
    "A flag names a file that the component reads at its start and its pod does not mount.",
);
const DASHED_FLAG: Rule =
    Rule::deny("dashed-flag", "A flag's name starts with a dash, though kubeadm adds the dashes itself.");
const MAY_NOT_START: Rule = Rule::warn(
    "may-not-start",
    "A setting has one of this policy's faults, and a script, a patch, the version or another request leaves that in doubt.",
);
const MISSPELT_FLAG: Rule = Rule::warn(
    "misspelt-flag",
    "No version knows a flag, and it is a keystroke or two from one that the component has.",
);

fn check(review: &Review<'_>) {
    match review.object() {
        object if object.is(&KUBEADM_CONTROL_PLANE) => objects::check_control_plane(review),
        object if object.is(&CONFIG_TEMPLATE) => objects::check_template(review),
        object if object.is(&CLUSTER) => cluster_class::check_cluster(review),
        object if object.is(&CLUSTER_CLASS) => cluster_class::check_class(review),
        _ => objects::check_pool(review),
    }
}

/// Says why the policy would be silent about some settings of this Cluster, control plane or pool, whatever they are.
pub fn gap(review: &Review<'_>, object: Json<'_>) -> Option<&'static str> {
    match object.text_at("kind") {
        kind if kind == KUBEADM_CONTROL_PLANE.name => None,
        kind if kind == CLUSTER.name => cluster_class::gap(review, object),
        _ => objects::gap(review, object),
    }
}
