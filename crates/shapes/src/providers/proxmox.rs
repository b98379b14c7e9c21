//! Proxmox VE.

use kit::Group;

use super::Namespace::AtOrOwn;
use super::Role::ClusterPart;
use super::credentials::{CREDENTIALS_NAME, CREDENTIALS_NAMESPACE, CREDENTIALS_REF};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1alpha1", "v1alpha2"]);

pub(super) const PROVIDER: Provider = Provider {
    name: "Proxmox",
    source: ("ionos-cloud/cluster-api-provider-proxmox", "38e3ded"),
    credential_users: &[CredentialUser::new(
        ClusterPart,
        GROUP.kind("ProxmoxCluster", "proxmoxclusters"),
        CREDENTIALS_REF,
        &[CredentialReference::secret(CREDENTIALS_NAME)
            .within(AtOrOwn(CREDENTIALS_NAMESPACE))
            .held_by(&["proxmoxcluster.infrastructure.cluster.x-k8s.io/secret"])],
    )],
    class_templates: &[
        GROUP.kind("ProxmoxClusterTemplate", "proxmoxclustertemplates"),
        GROUP.kind("ProxmoxMachineTemplate", "proxmoxmachinetemplates"),
    ],
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    // The webhook that enforces this was added in v0.8.0, together with v1alpha2.
    Edits::infrastructure("ProxmoxMachineTemplate").immutable().in_version("v1alpha2"),
    Edits::infrastructure("ProxmoxMachineTemplate").fixing("disks.bootVolume").in_version("v1alpha1"),
];
