//! Google Cloud, with GKE.

use kit::{Group, Kind};

use super::Namespace::At;
use super::Role::ClusterPart;
use super::credentials::{CREDENTIALS_NAME, CREDENTIALS_NAMESPACE, CREDENTIALS_REF};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2"]);
pub const MANAGED_CLUSTER: Kind = GROUP.kind("GCPManagedCluster", "gcpmanagedclusters");

pub(super) const PROVIDER: Provider = Provider {
    name: "GCP",
    source: ("kubernetes-sigs/cluster-api-provider-gcp", "5e0bb3b2"),
    credential_users: &[
        CredentialUser::new(ClusterPart, GROUP.kind("GCPCluster", "gcpclusters"), CREDENTIALS_REF, TO_SECRET),
        CredentialUser::new(ClusterPart, MANAGED_CLUSTER, CREDENTIALS_REF, TO_SECRET),
    ],
    class_templates: &[
        GROUP.kind("GCPClusterTemplate", "gcpclustertemplates"),
        GROUP.kind("GCPMachineTemplate", "gcpmachinetemplates"),
        GROUP.kind("GCPManagedClusterTemplate", "gcpmanagedclustertemplates"),
        GROUP.kind("GCPManagedControlPlaneTemplate", "gcpmanagedcontrolplanetemplates"),
        GROUP.kind("GCPManagedMachinePoolTemplate", "gcpmanagedmachinepooltemplates"),
    ],
    ..Provider::BASE
};

const TO_SECRET: &[CredentialReference] =
    &[CredentialReference::secret(CREDENTIALS_NAME).within(At(CREDENTIALS_NAMESPACE))];

pub(super) const EDITS: &[Edits] = &[
    Edits::infrastructure("GCPMachineTemplate GCPClusterTemplate GCPManagedClusterTemplate").immutable(),
    Edits::infrastructure("GCPCluster").fixing("project region credentialsRef loadBalancer"),
    Edits::infrastructure("GCPManagedCluster").fixing("project region credentialsRef"),
    Edits::infrastructure("GCPManagedControlPlaneTemplate").fixing("project location enableAutopilot"),
    Edits::infrastructure("GCPManagedControlPlane").fixing("clusterName project location enableAutopilot"),
    Edits::infrastructure("GCPManagedMachinePool").fixing(
        "instanceType nodePoolName machineType diskSizeGb diskType localSsdCount management maxPodsPerNode \
         nodeSecurity preemptible spot nodeNetwork.podRangeName nodeNetwork.podRangeCidrBlock",
    ),
];
