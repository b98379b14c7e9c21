//! Cluster API's own bootstrap and control plane providers.

use kit::Kind;

use super::{ControlPlane, Provider};
use crate::capi::{BOOTSTRAP, CONTROL_PLANE};

pub const CONFIG: Kind = BOOTSTRAP.kind("KubeadmConfig", "kubeadmconfigs");
pub const CONFIG_TEMPLATE: Kind = BOOTSTRAP.kind("KubeadmConfigTemplate", "kubeadmconfigtemplates");
pub const KUBEADM_CONTROL_PLANE: Kind = CONTROL_PLANE.kind("KubeadmControlPlane", "kubeadmcontrolplanes");

/// The Secrets of a cluster's certificate authorities and service account keys, with or without a control plane.
pub const KEY_SUFFIXES: &[&str] = &["-ca", "-etcd", "-proxy", "-sa"];

pub(super) const PROVIDER: Provider = Provider {
    name: "kubeadm",
    source: ("kubernetes-sigs/cluster-api", "ae7ff047db"),
    // Before Cluster API v1.12.6 a terminating one cannot finish without its template.
    control_planes: &[ControlPlane::new(
        KUBEADM_CONTROL_PLANE,
        &["spec.machineTemplate.spec.infrastructureRef", "spec.machineTemplate.infrastructureRef"],
    )
    .needing_it_to_finish()
    .keeping_keys_in(KEY_SUFFIXES)],
    class_templates: &[
        CONFIG_TEMPLATE,
        CONTROL_PLANE.kind("KubeadmControlPlaneTemplate", "kubeadmcontrolplanetemplates"),
    ],
    ..Provider::BASE
};
