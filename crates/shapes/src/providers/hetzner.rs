//! Hetzner Cloud and its bare metal servers.

use kit::{Group, Kind};

use super::Role::ClusterPart;
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2"]);
pub const CLUSTER: Kind = GROUP.kind("HetznerCluster", "hetznerclusters");
const FINALIZERS: &[&str] = &["infrastructure.cluster.x-k8s.io/caph-secret"];

pub(super) const PROVIDER: Provider = Provider {
    name: "Hetzner",
    source: ("syself/cluster-api-provider-hetzner", "1c4fe745f"),
    credential_users: &[CredentialUser::new(
        ClusterPart,
        CLUSTER,
        &["spec.hetznerSecretRef", "spec.sshKeys.robotRescueSecretRef", "spec.sshKeys.rescueSecretRef"],
        &[
            CredentialReference::secret("spec.hetznerSecretRef.name").held_by(FINALIZERS),
            CredentialReference::secret("spec.sshKeys.robotRescueSecretRef.name").held_by(FINALIZERS),
            CredentialReference::secret("spec.sshKeys.rescueSecretRef.name").held_by(FINALIZERS),
        ],
    )],
    class_templates: &[
        GROUP.kind("HetznerClusterTemplate", "hetznerclustertemplates"),
        GROUP.kind("HCloudMachineTemplate", "hcloudmachinetemplates"),
        GROUP.kind("HetznerBareMetalMachineTemplate", "hetznerbaremetalmachinetemplates"),
    ],
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    Edits::infrastructure("HCloudMachineTemplate HetznerBareMetalMachineTemplate HetznerClusterTemplate")
        .immutable(),
    Edits::infrastructure("HetznerCluster").fixing(
        "hcloudNetwork controlPlaneLoadBalancer.enabled controlPlaneLoadBalancer.port \
         controlPlaneLoadBalancer.region",
    ),
];
