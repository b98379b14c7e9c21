//! The Go types of the data, with the fields of every release. Messages show the types' names.

use gotemplate::Function;
use gotemplate::stdlib::{DURATION, IP};
use gotemplate::types::{ANY, BOOL, BYTES, Field, INT, INT32, Kind, STRING, STRING_MAP, STRINGS, Type};

pub static ROOT: Type = Type::new("a pointer to the machine's data", Kind::Pointer(&MACHINE));

static MACHINE: Type = Type::structure(
    "the machine's data",
    &[
        Field::new("AmazonLinuxConfig", &AMAZON_LINUX),
        Field::new("BootstrapKubeconfig", &STRING),
        Field::new("BootstrapKubeconfigSecretName", &STRING),
        Field::new("CNIVersion", &STRING),
        Field::new("CentOSConfig", &CENTOS),
        Field::new("CloudConfig", &STRING),
        Field::new("CloudProviderName", &PROVIDER),
        Field::new("ClusterDNSIPs", &IPS),
        Field::new("ContainerLogMaxFiles", &STRING_POINTER),
        Field::new("ContainerLogMaxSize", &STRING_POINTER),
        Field::new("ContainerRuntime", &STRING),
        Field::new("ContainerRuntimeAuthConfig", &STRING),
        Field::new("ContainerRuntimeConfig", &STRING),
        Field::new("EvictionHard", &MAP_POINTER),
        Field::new("ExternalCloudProvider", &BOOL),
        Field::new("FlatcarConfig", &FLATCAR),
        Field::new("HTTPProxy", &STRING_POINTER),
        Field::new("HostCACert", &STRING),
        Field::new("ImageGCHighThresholdPercent", &INT32_POINTER),
        Field::new("ImageGCLowThresholdPercent", &INT32_POINTER),
        Field::new("ImageMaximumGCAge", &AGE_POINTER),
        Field::new("ImageMinimumGCAge", &AGE_POINTER),
        Field::new("InTreeCCMAvailable", &BOOL),
        Field::new("InitialTaints", &STRING),
        Field::new("KubeReserved", &MAP_POINTER),
        Field::new("KubeVersion", &STRING),
        Field::new("KubeletConfiguration", &STRING),
        Field::new("KubeletFeatureGates", &FEATURE_GATES),
        Field::new("KubeletSystemdUnit", &STRING),
        Field::new("KubernetesCACert", &STRING),
        Field::new("MaxPods", &INT32_POINTER),
        Field::new("NetworkConfig", &NETWORK_POINTER),
        Field::new("NetworkIPFamily", &STRING),
        Field::new("NoProxy", &STRING_POINTER),
        Field::new("PauseImage", &STRING),
        Field::new("RHSubscription", &STRING_MAP),
        Field::new("RhelConfig", &RHEL),
        Field::new("RockyLinuxConfig", &ROCKY_LINUX),
        Field::new("SecretName", &STRING),
        Field::new("ServerAddress", &STRING),
        Field::new("ServerURL", &STRING),
        Field::new("SlesConfig", &SLES),
        Field::new("SystemReserved", &MAP_POINTER),
        Field::new("Token", &STRING),
        Field::new("UbuntuConfig", &UBUNTU),
    ],
);

static PROVIDER: Type = Type::new("CloudProvider", Kind::String);
static IPS: Type = Type::new("[]net.IP", Kind::Slice(&IP));
static FEATURE_GATES: Type = Type::new("map[string]bool", Kind::Map(&BOOL));
static STRING_POINTER: Type = Type::new("*string", Kind::Pointer(&STRING));
static INT32_POINTER: Type = Type::new("*int32", Kind::Pointer(&INT32));
static MAP_POINTER: Type = Type::new("*map[string]string", Kind::Pointer(&STRING_MAP));

static AGE: Type =
    Type::structure("metav1.Duration", &[Field::new("Duration", &DURATION)]).with_methods(DURATION.methods);
static AGE_POINTER: Type = Type::new("*metav1.Duration", Kind::Pointer(&AGE)).with_methods(&[
    Function::new("DeepCopy", &[], &AGE_POINTER),
    Function::new("Marshal", &[], &BYTES),
    Function::new("MarshalJSON", &[], &BYTES),
    Function::new("MarshalQueryParameter", &[], &STRING),
    Function::new("OpenAPIModelName", &[], &STRING),
    Function::new("OpenAPISchemaFormat", &[], &STRING),
    Function::new("OpenAPISchemaType", &[], &STRINGS),
    Function::new("Size", &[], &INT),
    Function::new("ToUnstructured", &[], &ANY),
]);

static NETWORK_POINTER: Type = Type::new("*NetworkConfig", Kind::Pointer(&NETWORK)).with_methods(&[
    Function::new("GetIPFamily", &[], &IP_FAMILY),
    Function::new("IsStaticIPConfig", &[], &BOOL),
]);
static NETWORK: Type = Type::structure(
    "NetworkConfig",
    &[
        Field::new("CIDR", &STRING),
        Field::new("DNS", &DNS),
        Field::new("Gateway", &STRING),
        Field::new("IPFamily", &IP_FAMILY),
    ],
);
static DNS: Type = Type::structure("DNSConfig", &[Field::new("Servers", &STRINGS)]);
static IP_FAMILY: Type = Type::new("IPFamily", Kind::String).with_methods(&[
    Function::test_for("HasIPv4", &["", "IPv4", "IPv4+IPv6", "IPv6+IPv4"]),
    Function::test_for("HasIPv6", &["IPv6", "IPv4+IPv6", "IPv6+IPv4"]),
    Function::test_for("IsDualstack", &["IPv4+IPv6", "IPv6+IPv4"]),
]);

static UPGRADE_ONLY: &[Field] = &[Field::new("DistUpgradeOnBoot", &BOOL)];
static AMAZON_LINUX: Type = Type::structure("amzn2.Config", UPGRADE_ONLY);
static CENTOS: Type = Type::structure("centos.Config", UPGRADE_ONLY);
static ROCKY_LINUX: Type = Type::structure("rockylinux.Config", UPGRADE_ONLY);
static SLES: Type = Type::structure("sles.Config", UPGRADE_ONLY);
static UBUNTU: Type = Type::structure("ubuntu.Config", UPGRADE_ONLY);

static PROVISIONING_UTILITY: Type = Type::new("ProvisioningUtility", Kind::String);
static FLATCAR: Type = Type::structure(
    "flatcar.Config",
    &[
        Field::new("DisableAutoUpdate", &BOOL),
        Field::new("DisableLocksmithD", &BOOL),
        Field::new("DisableUpdateEngine", &BOOL),
        Field::new("ProvisioningUtility", &PROVISIONING_UTILITY),
    ],
);

static RHEL: Type = Type::structure(
    "rhel.Config",
    &[
        Field::new("AttachSubscription", &BOOL),
        Field::new("DistUpgradeOnBoot", &BOOL),
        Field::new("RHELActivationKey", &STRING),
        Field::new("RHELOrganizationName", &STRING),
        Field::new("RHELSatelliteServer", &STRING),
        Field::new("RHELSubscriptionManagerPassword", &STRING),
        Field::new("RHELSubscriptionManagerUser", &STRING),
        Field::new("RHELUseSatelliteServer", &BOOL),
        Field::new("RHSMOfflineToken", &STRING),
    ],
);
