//! What operating-system-manager renders a template with.

mod release;
mod types;

use gotemplate::{Data, Fact};

pub use release::Release;

/// A fault in a branch that one of these versions takes is denied. If only other versions take it, it is a warning.
const KUBE_VERSIONS: &[&str] = &["v1.31.0", "v1.32.0", "v1.33.0", "v1.34.0", "v1.35.0", "v1.36.0"];

const IP_FAMILIES: &[&str] = &["", "IPv4", "IPv6", "IPv4+IPv6", "IPv6+IPv4"];

const STATIC_ADDRESS: &[&str] =
    &[".NetworkConfig.CIDR", ".NetworkConfig.Gateway", ".NetworkConfig.DNS.Servers"];

/// Each of these settings is filled in only for its own operating system.
const SYSTEM_SETTINGS: &[(&str, &str)] = &[
    ("amzn2", ".AmazonLinuxConfig"),
    ("centos", ".CentOSConfig"),
    ("flatcar", ".FlatcarConfig"),
    ("rhel", ".RhelConfig"),
    ("rockylinux", ".RockyLinuxConfig"),
    ("sles", ".SlesConfig"),
    ("ubuntu", ".UbuntuConfig"),
];

const FACTS: &[(&str, Fact<'static>)] = &[
    (".BootstrapKubeconfig", Fact::Set),
    (".BootstrapKubeconfigSecretName", Fact::Set),
    (".CNIVersion", Fact::Zero),
    (".ClusterDNSIPs", Fact::Set),
    (".ContainerRuntime", Fact::OneOf(&["containerd"])),
    (".ContainerRuntimeConfig", Fact::Set),
    (".FlatcarConfig.ProvisioningUtility", Fact::OneOf(&["", "ignition", "cloud-init"])),
    (".InTreeCCMAvailable", Fact::ZeroUnless(".CloudProviderName", &["aws", "azure", "gce", "vsphere"])),
    (".KubeVersion", Fact::Like(KUBE_VERSIONS)),
    (".KubeletConfiguration", Fact::Zero),
    (".KubeletSystemdUnit", Fact::Zero),
    (".KubernetesCACert", Fact::Set),
    (".NetworkConfig.GetIPFamily", Fact::SameAs(".NetworkConfig.IPFamily")),
    (".NetworkConfig.IPFamily", Fact::OneOf(IP_FAMILIES)),
    (".NetworkConfig.IsStaticIPConfig", Fact::SetWithAny(STATIC_ADDRESS)),
    (".NetworkIPFamily", Fact::SameAs(".NetworkConfig.IPFamily")),
    (".RHSubscription", Fact::Zero),
    (".SecretName", Fact::Set),
    (".ServerAddress", Fact::Zero),
    (".ServerURL", Fact::Set),
    (".Token", Fact::Set),
];

/// The data of every machine that may use an OperatingSystemProfile: the controller renders it for no other system or
/// provider.
pub fn data<'a>(release: Release, system: &str, providers: &'a [&'a str]) -> Data<'a> {
    let other_systems = SYSTEM_SETTINGS.iter().filter(|(name, _)| *name != system).map(|(_, path)| *path);
    let static_address = if system == "flatcar" { &[] } else { STATIC_ADDRESS };
    let facts = FACTS.iter().copied().chain([(".CloudProviderName", Fact::OneOf(providers))]);
    facts
        .chain(other_systems.chain(static_address.iter().copied()).map(|path| (path, Fact::Zero)))
        .chain(release.missing_fields().map(|path| (path, Fact::Missing)))
        .fold(Data::of(&types::ROOT), |data, (path, fact)| data.with(path, fact))
}
