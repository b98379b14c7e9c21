//! The rules that take a whole tree or a whole change, which admission never sees. `tree` finds their faults.

use kit::{Policy, Rule};

pub static REFERENCES: Policy = Policy {
    name: "references",
    summary: "Finds references that lead nowhere, and offers the near miss. Only `bulkhead check` has it.",
    rules: &[TARGET_REMOVED, REFERENCE_BROKEN, TARGET_MISSING],
    ..Policy::BASE
};

pub const TARGET_REMOVED: Rule = Rule::deny(
    "target-removed",
    "A change removes a Cluster, a class, a worker class or a template that something which stays still names.",
);
pub const REFERENCE_BROKEN: Rule = Rule::deny(
    "reference-broken",
    "A reference that held in the base now leads nowhere, and something of nearly that name is in the input.",
);
pub const TARGET_MISSING: Rule = Rule::warn(
    "target-missing",
    "A reference leads to nothing in the input. Secrets, identities and classes count only with a near miss or --cluster.",
);

pub static FLEET_CHANGES: Policy = Policy {
    name: "fleet-changes",
    summary: "Warns of changes that destroy a cluster, or will not do what they seem to. Only `bulkhead check` has it.",
    rules: &[
        CLUSTER_DESTROYED,
        TEMPLATE_EDITED,
        WORKERS_NEWER,
        VERSION_STEP,
        AUTOSCALED_REPLICAS,
        VARIABLE_DROPPED,
    ],
    ..Policy::BASE
};

pub const CLUSTER_DESTROYED: Rule =
    Rule::warn("cluster-destroyed", "A Cluster leaves the tree, so the sync destroys it and its machines.");
pub const TEMPLATE_EDITED: Rule = Rule::warn(
    "template-edited",
    "A machine or bootstrap template is edited in place, which its provider refuses or which rolls no machine.",
);
pub const WORKERS_NEWER: Rule =
    Rule::warn("workers-newer", "A pool has a newer minor version of Kubernetes than its control plane.");
pub const VERSION_STEP: Rule =
    Rule::warn("unsupported-version-step", "A control plane's version goes back, or skips a minor version.");
pub const AUTOSCALED_REPLICAS: Rule = Rule::warn(
    "autoscaled-replicas",
    "A pool sets its replicas although the cluster autoscaler manages them.",
);
pub const VARIABLE_DROPPED: Rule = Rule::warn(
    "required-variable-dropped",
    "A change takes a variable from a Cluster that its class requires and has no default for.",
);
