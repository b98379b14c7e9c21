//! RKE2.

use kit::Kind;

use super::{ControlPlane, Edits, Provider};
use crate::capi::{BOOTSTRAP, CONTROL_PLANE};

pub const RKE2_CONTROL_PLANE: Kind = CONTROL_PLANE
    .in_versions(&["v1alpha1", "v1beta1", "v1beta2"])
    .kind("RKE2ControlPlane", "rke2controlplanes");

pub const CONFIG: Kind = BOOTSTRAP.kind("RKE2Config", "rke2configs");
pub const CONFIG_TEMPLATE: Kind = BOOTSTRAP.kind("RKE2ConfigTemplate", "rke2configtemplates");

pub(super) const PROVIDER: Provider = Provider {
    name: "RKE2",
    source: ("rancher/cluster-api-provider-rke2", "c8a3286"),
    // From v0.25.0 it fetches the template before it deletes its Machines. Up to v0.21 the namespace counts.
    control_planes: &[ControlPlane::new(
        RKE2_CONTROL_PLANE,
        &[
            "spec.machineTemplate.spec.infrastructureRef",
            "spec.machineTemplate.infrastructureRef",
            "spec.infrastructureRef",
        ],
    )
    .needing_it_to_finish()
    .honouring_its_namespace()
    .keeping_keys_in(&["-ca", "-cca", "-etcd", "-peer-etcd"])],
    class_templates: &[
        CONTROL_PLANE.kind("RKE2ControlPlaneTemplate", "rke2controlplanetemplates"),
        CONFIG_TEMPLATE,
    ],
    note: "A template in another namespace than the control plane is not guarded.",
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
Edits::control_plane("RKE2ControlPlane").rolling_on("files preRKE2Commands postRKE2Commands agentConfig privateRegistriesConfig gzipUserData serverConfig").fixing("registrationMethod").with_defaults(&[("agentConfig.format", r#""cloud-config""#), ("gzipUserData", "false")]),
Edits::control_plane("RKE2ControlPlaneTemplate").fixing("registrationMethod"),
Edits::bootstrap("RKE2ConfigTemplate"),
];
