//! Nutanix.

use kit::{CONFIG_MAP, Group, Kind};

use super::Namespace::{AtAndOwn, AtOrOwn};
use super::Role::ClusterPart;
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2"]);
/// `nutanix-image` watches these kinds, and Kubewarden's audit scanner needs each watched kind to list exactly one
/// version.
const MACHINES: Group = INFRASTRUCTURE.in_versions(&["v1beta1"]);

pub const CLUSTER: Kind = GROUP.kind("NutanixCluster", "nutanixclusters");
pub const MACHINE: Kind = MACHINES.kind("NutanixMachine", "nutanixmachines");
pub const MACHINE_TEMPLATE: Kind = MACHINES.kind("NutanixMachineTemplate", "nutanixmachinetemplates");

/// Controllers are normally exempt from deletion checks. This one is checked, because it would delete a Secret that a
/// second cluster shares.
pub const CONTROLLER_ACCOUNT: &str = "*:capx-controller-manager";

const FINALIZERS: &[&str] = &[
    "infrastructure.cluster.x-k8s.io/nutanixclustercredential",
    "nutanixcluster/infrastructure.cluster.x-k8s.io",
];

pub(super) const PROVIDER: Provider = Provider {
    name: "Nutanix",
    source: ("nutanix-cloud-native/cluster-api-provider-nutanix", "946f0db3"),
    credential_users: &[CredentialUser::new(
        ClusterPart,
        CLUSTER,
        &["spec.prismCentral.credentialRef", "spec.prismCentral.additionalTrustBundle"],
        &[
            CredentialReference::secret("spec.prismCentral.credentialRef.name")
                .within(AtAndOwn("spec.prismCentral.credentialRef.namespace"))
                .held_by(FINALIZERS),
            CredentialReference::to(CONFIG_MAP, "spec.prismCentral.additionalTrustBundle.name")
                .within(AtOrOwn("spec.prismCentral.additionalTrustBundle.namespace"))
                .when("spec.prismCentral.additionalTrustBundle.kind", &["ConfigMap"])
                .held_by(FINALIZERS)
                .deleted_last(),
        ],
    )],
    class_templates: &[GROUP.kind("NutanixClusterTemplate", "nutanixclustertemplates"), MACHINE_TEMPLATE],
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[Edits::infrastructure("NutanixMachineTemplate")];
