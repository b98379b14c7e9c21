//! DigitalOcean.

use super::{Edits, Provider};

pub(super) const PROVIDER: Provider = Provider {
    name: "DigitalOcean",
    source: ("kubernetes-sigs/cluster-api-provider-digitalocean", "d5a8016b"),
    note: "No object names credentials: the controller takes its token from its environment.",
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    Edits::infrastructure("DOMachineTemplate DOClusterTemplate").immutable(),
    Edits::infrastructure("DOCluster").fixing("region"),
];
