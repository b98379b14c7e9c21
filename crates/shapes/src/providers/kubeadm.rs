//! Cluster API's own bootstrap and control plane providers.

use kit::Kind;

use super::{ControlPlane, Provider};
use crate::capi::{BOOTSTRAP, CONTROL_PLANE};

pub const CONFIG: Kind = BOOTSTRAP.kind("KubeadmConfig", "kubeadmconfigs");
pub const CONFIG_TEMPLATE: Kind = BOOTSTRAP.kind("KubeadmConfigTemplate", "kubeadmconfigtemplates");

pub(super) const PROVIDER: Provider = Provider {
    name: "kubeadm",
    source: ("kubernetes-sigs/cluster-api", "ae7ff047db"),
    // Before Cluster API v1.12.6 a terminating one cannot finish without its template.
    control_planes: &[ControlPlane::new(
        CONTROL_PLANE
            .in_versions(&["v1beta1", "v1beta2"])
            .kind("KubeadmControlPlane", "kubeadmcontrolplanes"),
        &["spec.machineTemplate.spec.infrastructureRef", "spec.machineTemplate.infrastructureRef"],
    )
    .needing_it_to_finish()],
    class_templates: &[
        CONFIG_TEMPLATE,
        CONTROL_PLANE.kind("KubeadmControlPlaneTemplate", "kubeadmcontrolplanetemplates"),
    ],
    ..Provider::BASE
};
