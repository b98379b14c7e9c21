//! Metal3's bare metal operator.

use kit::{ClusterType, Group};

use super::Role::Standalone;
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = Group::new("metal3.io", &["v1alpha1"], ClusterType::ClusterApi);

pub(super) const PROVIDER: Provider = Provider {
    name: "Metal3",
    source: ("metal3-io/baremetal-operator", "02aa5059e"),
    credential_users: &[CredentialUser::new(
        Standalone,
        GROUP.kind("BareMetalHost", "baremetalhosts"),
        &["spec.bmc.credentialsName"],
        &[CredentialReference::secret("spec.bmc.credentialsName")
            .held_by(&["baremetalhost.metal3.io/secret"])],
    )],
    class_templates: &[
        INFRASTRUCTURE.kind("Metal3ClusterTemplate", "metal3clustertemplates"),
        INFRASTRUCTURE.kind("Metal3MachineTemplate", "metal3machinetemplates"),
    ],
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    Edits::infrastructure("Metal3MachineTemplate"),
    Edits::infrastructure("Metal3DataTemplate").refusing("metaData networkData"),
];
