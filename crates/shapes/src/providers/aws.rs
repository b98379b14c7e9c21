//! Amazon Web Services, with EKS and ROSA.

use kit::{Group, Kind, Read, Setting, SettingType, TextFormat};

use super::Namespace::Controller;
use super::Role::{ClusterPart, Identity, Standalone};
use super::credentials::{IDENTITY_KIND, IDENTITY_NAME, IDENTITY_REF};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::{BOOTSTRAP, CONTROL_PLANE, INFRASTRUCTURE};

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2"]);
const MANAGED: Group = CONTROL_PLANE.in_versions(&["v1beta1", "v1beta2"]);
const ROSA: Group = INFRASTRUCTURE.in_versions(&["v1beta2"]);

pub const CLUSTER: Kind = GROUP.kind("AWSCluster", "awsclusters");
pub const CLUSTER_TEMPLATE: Kind = GROUP.kind("AWSClusterTemplate", "awsclustertemplates");
const ROSA_CONTROL_PLANE: Kind = MANAGED.kind("ROSAControlPlane", "rosacontrolplanes");
const CONTROLLER_IDENTITY: Kind =
    GROUP.kind("AWSClusterControllerIdentity", "awsclustercontrolleridentities").cluster_scoped();
const ROLE_IDENTITY: Kind = GROUP.kind("AWSClusterRoleIdentity", "awsclusterroleidentities").cluster_scoped();
const STATIC_IDENTITY: Kind =
    GROUP.kind("AWSClusterStaticIdentity", "awsclusterstaticidentities").cluster_scoped();

pub const CONTROLLER_NAMESPACE: Setting = Setting {
    name: "awsControllerNamespace",
    about: "Where the AWS provider runs, and so where the Secrets of its static identities are.",
    value: SettingType::Text { default: "capa-system", format: TextFormat::NAMESPACE },
};

/// The defaults that the webhook and the CRD fill into a cluster template's `spec.template.spec`. The webhook writes
/// the whole Go type back, which creates the parent fields that the CRD's defaults need.
pub const CLUSTER_TEMPLATE_DEFAULTS: &[&str] = &[
    "bastion.allowedCIDRBlocks",
    "bastion.enabled",
    "controlPlaneEndpoint.host",
    "controlPlaneEndpoint.port",
    "controlPlaneLoadBalancer.crossZoneLoadBalancing",
    "controlPlaneLoadBalancer.loadBalancerType",
    "controlPlaneLoadBalancer.scheme",
    "identityRef",
    "network.cni",
    "network.vpc.availabilityZoneSelection",
    "network.vpc.availabilityZoneUsageLimit",
    "network.vpc.subnetSchema",
];

pub(super) const PROVIDER: Provider = Provider {
    name: "AWS",
    source: ("kubernetes-sigs/cluster-api-provider-aws", "2cf09d785"),
    credential_users: &[
        CredentialUser::new(ClusterPart, CLUSTER, IDENTITY_REF, &IDENTITIES),
        CredentialUser::new(
            ClusterPart,
            MANAGED.kind("AWSManagedControlPlane", "awsmanagedcontrolplanes"),
            IDENTITY_REF,
            &IDENTITIES,
        ),
        CredentialUser::new(ClusterPart, ROSA_CONTROL_PLANE, ROSA_FIELDS, ROSA_REFERENCES),
        CredentialUser::new(Standalone, ROSA.kind("ROSANetwork", "rosanetworks"), IDENTITY_REF, &IDENTITIES),
        CredentialUser::new(
            Standalone,
            ROSA.kind("ROSARoleConfig", "rosaroleconfigs"),
            ROSA_FIELDS,
            ROSA_REFERENCES,
        ),
        CredentialUser::new(Identity, CONTROLLER_IDENTITY, Read::METADATA, &[]),
        CredentialUser::new(
            Identity,
            ROLE_IDENTITY,
            &["spec.sourceIdentityRef"],
            &identities("spec.sourceIdentityRef.kind", "spec.sourceIdentityRef.name"),
        ),
        CredentialUser::new(
            Identity,
            STATIC_IDENTITY,
            &["spec.secretRef"],
            &[CredentialReference::secret("spec.secretRef").within(Controller(&CONTROLLER_NAMESPACE))],
        ),
    ],
    // ROSA refuses to remove its last node pool.
    deleted_before_pools: &[ROSA_CONTROL_PLANE],
    class_templates: &[
        CLUSTER_TEMPLATE,
        GROUP.kind("AWSMachineTemplate", "awsmachinetemplates"),
        GROUP.kind("AWSManagedClusterTemplate", "awsmanagedclustertemplates"),
        MANAGED.kind("AWSManagedControlPlaneTemplate", "awsmanagedcontrolplanetemplates"),
        BOOTSTRAP.kind("EKSConfigTemplate", "eksconfigtemplates"),
        BOOTSTRAP.kind("NodeadmConfigTemplate", "nodeadmconfigtemplates"),
    ],
    ..Provider::BASE
};

const IDENTITIES: [CredentialReference; 3] = identities(IDENTITY_KIND, IDENTITY_NAME);
const ROSA_FIELDS: &[&str] = &["spec.identityRef", "spec.credentialsSecretRef"];
const ROSA_REFERENCES: &[CredentialReference] = &[
    IDENTITIES[0],
    IDENTITIES[1],
    IDENTITIES[2],
    CredentialReference::secret("spec.credentialsSecretRef.name"),
];

const fn identities(kind: &'static str, name: &'static str) -> [CredentialReference; 3] {
    [
        CredentialReference::to(CONTROLLER_IDENTITY, name).when(kind, &[CONTROLLER_IDENTITY.name]),
        CredentialReference::to(ROLE_IDENTITY, name).when(kind, &[ROLE_IDENTITY.name]),
        CredentialReference::to(STATIC_IDENTITY, name).when(kind, &[STATIC_IDENTITY.name]),
    ]
}

pub(super) const EDITS: &[Edits] = &[
Edits::infrastructure("AWSMachineTemplate").immutable().except("instanceMetadataOptions"),
Edits::infrastructure("AWSClusterTemplate").immutable(),
Edits::infrastructure("AWSCluster").fixing("region controlPlaneEndpoint network.vpc.id controlPlaneLoadBalancer.name \
         controlPlaneLoadBalancer.scheme controlPlaneLoadBalancer.targetGroupIPType"),
// The provider upgrades EKS one minor version at a time.
Edits { takes_version_steps: true, ..Edits::control_plane("AWSManagedControlPlane").fixing("region eksClusterName encryptionConfig.provider") },
Edits::control_plane("AWSManagedControlPlaneTemplate").fixing("region encryptionConfig.provider"),
    Edits::control_plane("ROSAControlPlane").fixing("rosaClusterName domainPrefix oidcID enableExternalAuthProviders billingAccount fips provisionShardID"),
Edits::infrastructure("AWSManagedMachinePool").fixing("eksNodegroupName roleName capacityType subnetIDs diskSize amiType remoteAccess availabilityZones \
         availabilityZoneSubnetType awsLaunchTemplate.name"),
Edits::infrastructure("ROSAMachinePool").fixing("nodePoolName subnet volumeSize additionalSecurityGroups additionalTags"),
];
