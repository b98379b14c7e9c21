//! Talos Linux.

use kit::Kind;

use super::{ControlPlane, Edits, Provider};
use crate::capi::CONTROL_PLANE;

pub const TALOS_CONTROL_PLANE: Kind =
    CONTROL_PLANE.in_versions(&["v1alpha3", "v1beta1"]).kind("TalosControlPlane", "taloscontrolplanes");

pub(super) const PROVIDER: Provider = Provider {
    name: "Talos",
    source: ("siderolabs/cluster-api-control-plane-provider-talos", "97b33e7"),
    control_planes: &[ControlPlane::new(
        TALOS_CONTROL_PLANE,
        &["spec.machineTemplate.spec.infrastructureRef", "spec.infrastructureTemplate"],
    )
    .honouring_its_namespace()],
    note: "A template in another namespace than the control plane is not guarded.",
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[
    Edits::control_plane("TalosControlPlane").rolling_on("controlPlaneConfig.controlplane"),
    Edits::bootstrap("TalosConfigTemplate TalosConfig").immutable(),
];

/// Says where a kind keeps its Talos configurations.
pub fn config_paths(kind: &str) -> &'static [&'static str] {
    match kind {
        "TalosConfig" => &["spec"],
        "TalosConfigTemplate" => &["spec.template.spec"],
        "TalosControlPlane" => &["spec.controlPlaneConfig.controlplane", "spec.controlPlaneConfig.init"],
        _ => &[],
    }
}

/// The keys at the top of a machine configuration and in its two sections, as of Talos 1.13.
pub const CONFIG_KEYS: [(&str, &str); 3] = [
    ("", "version debug persist machine cluster"),
    (
        "machine",
        "type token ca acceptedCAs certSANs controlPlane kubelet pods network disks install files env time sysctls \
         sysfs registries systemDiskEncryption features udev logging kernel seccompProfiles baseRuntimeSpecOverrides \
         nodeLabels nodeAnnotations nodeTaints",
    ),
    (
        "cluster",
        "id secret controlPlane clusterName network token aescbcEncryptionSecret secretboxEncryptionSecret ca \
         acceptedCAs aggregatorCA serviceAccount apiServer controllerManager proxy scheduler discovery etcd coreDNS \
         externalCloudProvider extraManifests extraManifestHeaders inlineManifests adminKubeconfig \
         allowSchedulingOnMasters allowSchedulingOnControlPlanes",
    ),
];

/// No configuration that the bootstrap provider generates has these, whatever its version and its machine's role.
pub const NEVER_GENERATED: &str = "/machine/files /machine/env /machine/time /machine/sysctls /machine/sysfs \
    /machine/disks /machine/pods /machine/udev /machine/logging /machine/kernel /machine/systemDiskEncryption \
    /machine/nodeTaints /machine/nodeAnnotations /machine/install/extraKernelArgs /machine/network/interfaces \
    /machine/network/nameservers /machine/kubelet/extraArgs /machine/kubelet/extraMounts /machine/kubelet/nodeIP \
    /cluster/network/cni /cluster/externalCloudProvider /cluster/coreDNS /cluster/apiServer/extraArgs \
    /cluster/controllerManager/extraArgs /cluster/scheduler/extraArgs /cluster/proxy/extraArgs /cluster/etcd/extraArgs";
