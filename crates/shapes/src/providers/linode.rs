//! Linode.

use kit::Group;

use super::Namespace::AtOrOwn;
use super::Role::{ClusterPart, Machine, Standalone};
use super::credentials::{CREDENTIALS_NAME, CREDENTIALS_NAMESPACE, CREDENTIALS_REF};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1alpha2"]);

pub(super) const PROVIDER: Provider = Provider {
    name: "Linode",
    source: ("linode/cluster-api-provider-linode", "9d6f3961"),
    credential_users: &[
        user(ClusterPart, "LinodeCluster", "linodeclusters"),
        user(Machine, "LinodeMachine", "linodemachines"),
        user(Standalone, "LinodeFirewall", "linodefirewalls"),
        user(Standalone, "LinodeObjectStorageBucket", "linodeobjectstoragebuckets"),
        user(Standalone, "LinodeObjectStorageKey", "linodeobjectstoragekeys"),
        user(Standalone, "LinodePlacementGroup", "linodeplacementgroups"),
        user(Standalone, "LinodeVPC", "linodevpcs"),
    ],
    class_templates: &[
        GROUP.kind("LinodeClusterTemplate", "linodeclustertemplates"),
        GROUP.kind("LinodeMachineTemplate", "linodemachinetemplates"),
    ],
    note: "A Secret in another namespace that only a Cluster's machines name. The Secrets of \
           `spec.objectStore`: deletion does without them, and the provider removes them itself.",
    ..Provider::BASE
};

const TO_SECRET: &[CredentialReference] =
    &[CredentialReference::secret(CREDENTIALS_NAME).within(AtOrOwn(CREDENTIALS_NAMESPACE))];

const fn user(role: super::Role, name: &'static str, plural: &'static str) -> CredentialUser {
    CredentialUser::new(role, GROUP.kind(name, plural), CREDENTIALS_REF, TO_SECRET)
}

pub(super) const EDITS: &[Edits] = &[
Edits::infrastructure("LinodeMachineTemplate").fixing("region type group rootPass authorizedKeys authorizedUsers backupID image interfaces linodeInterfaces \
         backupsEnabled privateIP diskEncryption placementGroupRef firewallRef vpcRef vpcID"),
Edits::infrastructure("LinodeCluster LinodeClusterTemplate").fixing("vpcRef vpcID nodeBalancerFirewallRef network.useVlan network.enableVPCBackends"),
];
