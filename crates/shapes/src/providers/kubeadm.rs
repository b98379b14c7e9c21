//! Cluster API's own bootstrap and control plane providers.

use kit::Kind;

use super::{ControlPlane, Edits, Provider};
use crate::capi::{BOOTSTRAP, CONTROL_PLANE};

pub const CONFIG: Kind = BOOTSTRAP.kind("KubeadmConfig", "kubeadmconfigs");
pub const CONFIG_TEMPLATE: Kind = BOOTSTRAP.kind("KubeadmConfigTemplate", "kubeadmconfigtemplates");
pub const KUBEADM_CONTROL_PLANE: Kind = CONTROL_PLANE.kind("KubeadmControlPlane", "kubeadmcontrolplanes");
pub const CONTROL_PLANE_TEMPLATE: Kind =
    CONTROL_PLANE.kind("KubeadmControlPlaneTemplate", "kubeadmcontrolplanetemplates");

/// The Secrets of a cluster's certificate authorities and service account keys, with or without a control plane.
pub const KEY_SUFFIXES: &[&str] = &["-ca", "-etcd", "-proxy", "-sa"];

/// The lists of commands in a configuration, in the order of cloud-init's user data.
pub const COMMANDS: [&str; 3] = ["bootCommands", "preKubeadmCommands", "postKubeadmCommands"];

/// Says where a kind keeps kubeadm's configuration.
pub fn config_path(kind: &str) -> Option<&'static str> {
    match kind {
        "KubeadmConfig" => Some("spec"),
        "KubeadmConfigTemplate" => Some("spec.template.spec"),
        "KubeadmControlPlane" => Some("spec.kubeadmConfigSpec"),
        "KubeadmControlPlaneTemplate" => Some("spec.template.spec.kubeadmConfigSpec"),
        _ => None,
    }
}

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
    class_templates: &[CONFIG_TEMPLATE, CONTROL_PLANE_TEMPLATE],
    ..Provider::BASE
};

/// The control plane leaves these out when it compares a machine with its spec. Only the first machine reads
/// `initConfiguration`, and v1beta2 lacks the last eight.
const KEPT_MACHINES: &str = "kubeadmConfigSpec.initConfiguration kubeadmConfigSpec.clusterConfiguration.dns \
    kubeadmConfigSpec.clusterConfiguration.apiServer.timeoutForControlPlane kubeadmConfigSpec.joinConfiguration.discovery \
    kubeadmConfigSpec.joinConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds \
    kubeadmConfigSpec.clusterConfiguration.apiVersion kubeadmConfigSpec.clusterConfiguration.kind \
    kubeadmConfigSpec.joinConfiguration.apiVersion kubeadmConfigSpec.joinConfiguration.kind \
    kubeadmConfigSpec.clusterConfiguration.networking kubeadmConfigSpec.clusterConfiguration.clusterName \
    kubeadmConfigSpec.clusterConfiguration.kubernetesVersion kubeadmConfigSpec.useExperimentalRetryJoin";

const DEFAULTS: &[(&str, &str)] =
    &[("format", r#""cloud-config""#), ("nodeRegistration.imagePullPolicy", r#""IfNotPresent""#)];

pub(super) const EDITS: &[Edits] = &[
    Edits {
        rolling_joined: "kubeadmConfigSpec.joinConfiguration",
        filled_in: "rollout.strategy.type rollout.strategy.rollingUpdate.maxSurge",
        overwritten: "rollout.strategy.type",
        ..Edits::control_plane("KubeadmControlPlane")
            .rolling_on("kubeadmConfigSpec")
            .refusing(
                "kubeadmConfigSpec.clusterConfiguration.controlPlaneEndpoint \
         kubeadmConfigSpec.clusterConfiguration.certificatesDir \
         kubeadmConfigSpec.clusterConfiguration.caCertificateValidityPeriodDays",
            )
            .except(KEPT_MACHINES)
            .with_defaults(DEFAULTS)
    },
    Edits::control_plane("KubeadmControlPlaneTemplate")
        .immutable()
        .except("rolloutStrategy rollout.strategy")
        .with_defaults(DEFAULTS),
    Edits::bootstrap("KubeadmConfigTemplate").with_defaults(DEFAULTS),
];
