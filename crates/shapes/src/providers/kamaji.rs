//! Kamaji.

use super::{Edits, Provider};

pub(super) const PROVIDER: Provider = Provider {
    name: "Kamaji",
    source: ("clastix/cluster-api-control-plane-provider-kamaji", "b26279a"),
    note: "Only what an edit does is known.",
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    // Its control plane runs in pods, so no edit replaces a machine.
    Edits::control_plane("KamajiControlPlane")
        .fixing("dataStoreUsername network.loadBalancerConfig.loadBalancerClass"),
];
