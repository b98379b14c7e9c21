//! IBM Cloud VPC and PowerVS.

use kit::Group;

use super::{Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2", "v1beta3"]);

pub(super) const PROVIDER: Provider = Provider {
    name: "IBM Cloud",
    source: ("kubernetes-sigs/cluster-api-provider-ibmcloud", "290ac1e5"),
    class_templates: &[
        GROUP.kind("IBMPowerVSClusterTemplate", "ibmpowervsclustertemplates"),
        GROUP.kind("IBMPowerVSMachineTemplate", "ibmpowervsmachinetemplates"),
        GROUP.kind("IBMVPCClusterTemplate", "ibmvpcclustertemplates"),
        GROUP.kind("IBMVPCMachineTemplate", "ibmvpcmachinetemplates"),
    ],
    note: "No object names credentials: the controller takes its key from its environment.",
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    Edits::infrastructure("IBMPowerVSClusterTemplate").immutable(),
    Edits::infrastructure("IBMPowerVSMachineTemplate IBMVPCMachineTemplate"),
    Edits::infrastructure("IBMPowerVSCluster").fixing("topology zone").in_version("v1beta3"),
];
