//! k3s.

use super::{ControlPlane, Edits, Provider};
use crate::capi::{BOOTSTRAP, CONTROL_PLANE};

pub(super) const PROVIDER: Provider = Provider {
    name: "k3s",
    source: ("k3s-io/cluster-api-k3s", "7ed944f"),
    control_planes: &[ControlPlane::new(
        CONTROL_PLANE
            .in_versions(&["v1beta1", "v1beta2"])
            .kind("KThreesControlPlane", "kthreescontrolplanes"),
        &["spec.machineTemplate.infrastructureRef", "spec.infrastructureTemplate"],
    )
    .honouring_its_namespace()],
    class_templates: &[
        CONTROL_PLANE.kind("KThreesControlPlaneTemplate", "kthreescontrolplanetemplates"),
        BOOTSTRAP.kind("KThreesConfigTemplate", "kthreesconfigtemplates"),
    ],
    note: "A template in another namespace than the control plane is not guarded.",
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    Edits::control_plane("KThreesControlPlane")
        .rolling_on("kthreesConfigSpec")
        .except("kthreesConfigSpec.version")
        .with_defaults(&[
            ("serverConfig.disableCloudController", "true"),
            ("serverConfig.cloudProviderName", r#""external""#),
        ]),
    Edits::bootstrap("KThreesConfigTemplate"),
];
