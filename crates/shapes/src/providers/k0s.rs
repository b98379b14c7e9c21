//! k0s, through k0smotron. Its hosted control plane has no machines.

use super::{ControlPlane, Edits, Provider, kubeadm};
use crate::capi::{BOOTSTRAP, CONTROL_PLANE};

pub(super) const PROVIDER: Provider = Provider {
    name: "k0s",
    source: ("k0sproject/k0smotron", "3897bbe6"),
    control_planes: &[ControlPlane::new(
        CONTROL_PLANE.in_versions(&["v1beta1", "v1beta2"]).kind("K0sControlPlane", "k0scontrolplanes"),
        &["spec.machineTemplate.spec.infrastructureRef", "spec.machineTemplate.infrastructureRef"],
    )
    .keeping_keys_in(kubeadm::KEY_SUFFIXES)],
    class_templates: &[
        CONTROL_PLANE.kind("K0sControlPlaneTemplate", "k0scontrolplanetemplates"),
        BOOTSTRAP.kind("K0sWorkerConfigTemplate", "k0sworkerconfigtemplates"),
    ],
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    // The provider changes the configuration of k0s itself in the running cluster.
    Edits::control_plane("K0sControlPlane").rolling_on("k0sConfigSpec").except(
        "k0sConfigSpec.k0s k0sConfigSpec.k0sInstallDir k0sConfigSpec.downloadURL k0sConfigSpec.provisioner \
         k0sConfigSpec.tunneling",
    ),
    Edits::bootstrap("K0sWorkerConfigTemplate"),
];
