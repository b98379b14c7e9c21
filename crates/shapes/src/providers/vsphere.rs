//! VMware vSphere.

use kit::{Group, Kind, Setting, SettingType, TextFormat};

use super::Namespace::Controller;
use super::Role::{ClusterPart, Identity};
use super::credentials::{IDENTITY_KIND, IDENTITY_NAME, IDENTITY_REF};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2"]);
pub const CLUSTER: Kind = GROUP.kind("VSphereCluster", "vsphereclusters");
const IDENTITY: Kind = GROUP.kind("VSphereClusterIdentity", "vsphereclusteridentities").cluster_scoped();
const FINALIZER: &str = "vspherecluster/infrastructure.cluster.x-k8s.io";

pub const CONTROLLER_NAMESPACE: Setting = Setting {
    name: "vsphereControllerNamespace",
    about: "Where the vSphere provider runs, and so where the Secrets of its identities are.",
    value: SettingType::Text { default: "capv-system", format: TextFormat::NAMESPACE },
};

pub(super) const PROVIDER: Provider = Provider {
    name: "vSphere",
    source: ("kubernetes-sigs/cluster-api-provider-vsphere", "111a1ba9b"),
    credential_users: &[
        CredentialUser::new(
            ClusterPart,
            CLUSTER,
            IDENTITY_REF,
            &[
                // As its last step, the provider deletes the Secret even if it never became its owner.
                CredentialReference::secret(IDENTITY_NAME)
                    .when(IDENTITY_KIND, &["Secret"])
                    .held_by(&[FINALIZER])
                    .released_when(|_, secret| !secret.has_finalizer(FINALIZER)),
                CredentialReference::to(IDENTITY, IDENTITY_NAME).when(IDENTITY_KIND, &[IDENTITY.name]),
            ],
        ),
        CredentialUser::new(
            Identity,
            IDENTITY,
            &["spec.secretName"],
            &[CredentialReference::secret("spec.secretName").within(Controller(&CONTROLLER_NAMESPACE))],
        ),
    ],
    class_templates: &[
        GROUP.kind("VSphereClusterTemplate", "vsphereclustertemplates"),
        GROUP.kind("VSphereMachineTemplate", "vspheremachinetemplates"),
    ],
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    Edits::infrastructure("VSphereMachineTemplate VSphereClusterTemplate")
        .immutable()
        .with_defaults(&[("powerOffMode", r#""hard""#)]),
    Edits::of("vmware.infrastructure.cluster.x-k8s.io", "VSphereMachineTemplate").fixing("*"),
];
