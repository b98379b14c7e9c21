//! Cluster API's own kinds, and those of its add-on provider for Helm.

use super::Edits;
use crate::capi::{ADDONS, CLUSTER};

pub(super) const EDITS: &[Edits] = &[
    Edits {
        filled_in: "rollout.strategy.type rollout.strategy.rollingUpdate.maxSurge",
        ..Edits::of(CLUSTER.group.name, "MachineDeployment").fixing("clusterName")
    },
    Edits::of(CLUSTER.group.name, "MachineHealthCheck MachinePool MachineSet").fixing("clusterName"),
    Edits::of(ADDONS.name, "ClusterResourceSet")
        .refusing("clusterSelector strategy")
        .with_defaults(&[("strategy", r#""ApplyOnce""#)]),
    Edits::of(ADDONS.name, "HelmChartProxy").fixing("reconcileStrategy"),
];
