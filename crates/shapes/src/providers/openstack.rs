//! OpenStack, and the janitor that cleans up after its clusters.

use kit::{Group, Kind, Object};

use super::Namespace::At;
use super::Role::{ClusterPart, Identity, Machine, Standalone};
use super::credentials::{IDENTITY_NAME, IDENTITY_REF};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2"]);
const ALPHA: Group = INFRASTRUCTURE.in_versions(&["v1alpha1"]);
const IDENTITY: Kind = ALPHA.kind("OpenStackClusterIdentity", "openstackclusteridentities").cluster_scoped();

pub(super) const PROVIDER: Provider = Provider {
    name: "OpenStack",
    source: ("kubernetes-sigs/cluster-api-provider-openstack", "e52de58ab"),
    credential_users: &[
        CredentialUser::new(
            ClusterPart,
            GROUP.kind("OpenStackCluster", "openstackclusters"),
            IDENTITY_REF,
            &[TO_SECRET.released_when(is_left_to_the_janitor), TO_IDENTITY],
        ),
        CredentialUser::new(
            Machine,
            GROUP.kind("OpenStackMachine", "openstackmachines"),
            IDENTITY_REF,
            TO_EITHER,
        ),
        CredentialUser::new(
            Machine,
            ALPHA.kind("OpenStackServer", "openstackservers"),
            IDENTITY_REF,
            TO_EITHER,
        ),
        CredentialUser::new(
            Standalone,
            ALPHA.kind("OpenStackFloatingIPPool", "openstackfloatingippools"),
            IDENTITY_REF,
            TO_EITHER,
        ),
        CredentialUser::new(
            Identity,
            IDENTITY,
            &["spec.secretRef"],
            &[CredentialReference::secret("spec.secretRef.name").within(At("spec.secretRef.namespace"))],
        ),
    ],
    class_templates: &[
        GROUP.kind("OpenStackClusterTemplate", "openstackclustertemplates"),
        GROUP.kind("OpenStackMachineTemplate", "openstackmachinetemplates"),
    ],
    note: "A bastion's own `identityRef` is not guarded, since the provider never reads it.",
    ..Provider::BASE
};

const TO_SECRET: CredentialReference =
    CredentialReference::secret(IDENTITY_NAME).when("spec.identityRef.type", &["", "Secret"]);
const TO_IDENTITY: CredentialReference =
    CredentialReference::to(IDENTITY, IDENTITY_NAME).when("spec.identityRef.type", &["ClusterIdentity"]);
const TO_EITHER: &[CredentialReference] = &[TO_SECRET, TO_IDENTITY];

/// The janitor revokes and deletes a credential that is marked for it, and only then drops its finalizer.
fn is_left_to_the_janitor(cluster: &Object<'_>, secret: &Object<'_>) -> bool {
    secret.annotation("janitor.capi.stackhpc.com/credential-policy") == Some("delete")
        && cluster.pending_finalizers().all(|finalizer| finalizer == "janitor.capi.stackhpc.com")
}

pub(super) const EDITS: &[Edits] = &[
    Edits::infrastructure("OpenStackMachineTemplate").immutable().except("ports.allowedAddressPairs"),
    Edits::infrastructure("OpenStackClusterTemplate").immutable(),
    Edits::infrastructure("OpenStackCluster").fixing("*").except(
        "identityRef bastion controlPlaneAvailabilityZones controlPlaneOmitAvailabilityZone primarySubnet \
         managedSecurityGroups managedSubnets.dnsNameservers network subnets apiServerFloatingIP \
         apiServerLoadBalancer.allowedCIDRs apiServerLoadBalancer.monitor apiServer.floatingIP \
         apiServer.managedLoadBalancer.allowedCIDRs apiServer.managedLoadBalancer.monitor",
    ),
];
