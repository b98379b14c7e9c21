//! IBM Cloud VPC and PowerVS.

use super::Provider;

pub(super) const PROVIDER: Provider = Provider {
    name: "IBM Cloud",
    source: ("kubernetes-sigs/cluster-api-provider-ibmcloud", "290ac1e5"),
    note: "No object names credentials: the controller takes its key from its environment.",
    ..Provider::BASE
};
