//! The objects with which Cluster API's operator installs providers.

use kit::{ClusterType, Group, Kind, Object};

const GROUP: Group =
    Group::new("operator.cluster.x-k8s.io", &["v1alpha1", "v1alpha2"], ClusterType::ClusterApi);

/// Both the operator and clusterctl put this label on a provider's CRDs and on its namespace.
pub const PROVIDER_LABEL: &str = "cluster.x-k8s.io/provider";
/// The value of [`PROVIDER_LABEL`] for Cluster API itself.
pub const CORE_PROVIDER: &str = "cluster-api";

/// Each kind, with what it puts before a provider's name in [`PROVIDER_LABEL`].
pub const PROVIDER_KINDS: [(Kind, &str); 7] = [
    (GROUP.kind("CoreProvider", "coreproviders"), ""),
    (GROUP.kind("AddonProvider", "addonproviders"), "addon-"),
    (GROUP.kind("BootstrapProvider", "bootstrapproviders"), "bootstrap-"),
    (GROUP.kind("ControlPlaneProvider", "controlplaneproviders"), "control-plane-"),
    (GROUP.kind("IPAMProvider", "ipamproviders"), "ipam-"),
    (GROUP.kind("InfrastructureProvider", "infrastructureproviders"), "infrastructure-"),
    (GROUP.kind("RuntimeExtensionProvider", "runtimeextensionproviders"), "runtime-extension-"),
];

/// The value of [`PROVIDER_LABEL`] on what this provider object installs.
pub fn label_of(provider: &Object<'_>) -> Option<String> {
    let (_, prefix) = PROVIDER_KINDS.iter().find(|(kind, _)| provider.is(kind))?;
    Some(if prefix.is_empty() { CORE_PROVIDER.to_owned() } else { [prefix, provider.name()].concat() })
}
