//! DigitalOcean.

use super::Provider;

pub(super) const PROVIDER: Provider = Provider {
    name: "DigitalOcean",
    source: ("kubernetes-sigs/cluster-api-provider-digitalocean", "d5a8016b"),
    note: "No object names credentials: the controller takes its token from its environment.",
    ..Provider::BASE
};
