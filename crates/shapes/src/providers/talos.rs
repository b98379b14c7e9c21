//! Talos Linux.

use super::{ControlPlane, Provider};
use crate::capi::CONTROL_PLANE;

pub(super) const PROVIDER: Provider = Provider {
    name: "Talos",
    source: ("siderolabs/cluster-api-control-plane-provider-talos", "97b33e7"),
    control_planes: &[ControlPlane::new(
        CONTROL_PLANE.in_versions(&["v1alpha3", "v1beta1"]).kind("TalosControlPlane", "taloscontrolplanes"),
        &["spec.machineTemplate.spec.infrastructureRef", "spec.infrastructureTemplate"],
    )
    .honouring_its_namespace()],
    note: "A template in another namespace than the control plane is not guarded.",
    ..Provider::BASE
};
