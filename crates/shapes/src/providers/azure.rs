//! Microsoft Azure, with AKS.

use kit::{Group, Kind, Object};

use super::Namespace::{At, AtOrOwn};
use super::Role::{ClusterPart, Identity};
use super::credentials::{IDENTITY_NAME, IDENTITY_NAMESPACE, IDENTITY_REF};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2"]);
const IDENTITY: Kind = GROUP.kind("AzureClusterIdentity", "azureclusteridentities");

pub(super) const PROVIDER: Provider = Provider {
    name: "Azure",
    source: ("kubernetes-sigs/cluster-api-provider-azure", "69ec3a40a"),
    credential_users: &[
        CredentialUser::new(
            ClusterPart,
            GROUP.kind("AzureCluster", "azureclusters"),
            IDENTITY_REF,
            TO_IDENTITY,
        ),
        CredentialUser::new(
            ClusterPart,
            GROUP.kind("AzureManagedControlPlane", "azuremanagedcontrolplanes"),
            IDENTITY_REF,
            TO_IDENTITY,
        ),
        CredentialUser::new(
            Identity,
            IDENTITY,
            &["spec.type", "spec.clientSecret", "spec.certPath"],
            &[CredentialReference::secret("spec.clientSecret.name")
                .within(At("spec.clientSecret.namespace"))],
        )
        .only_while(uses_its_secret),
    ],
    class_templates: &[
        GROUP.kind("AzureClusterTemplate", "azureclustertemplates"),
        GROUP.kind("AzureMachineTemplate", "azuremachinetemplates"),
        GROUP.kind("AzureManagedClusterTemplate", "azuremanagedclustertemplates"),
        GROUP.kind("AzureManagedControlPlaneTemplate", "azuremanagedcontrolplanetemplates"),
        GROUP.kind("AzureManagedMachinePoolTemplate", "azuremanagedmachinepooltemplates"),
    ],
    ..Provider::BASE
};

const TO_IDENTITY: &[CredentialReference] =
    &[CredentialReference::to(IDENTITY, IDENTITY_NAME).within(AtOrOwn(IDENTITY_NAMESPACE))];

fn uses_its_secret(identity: &Object<'_>) -> bool {
    match identity.at("spec.type").text() {
        "ServicePrincipal" | "ManualServicePrincipal" => true,
        "ServicePrincipalCertificate" => identity.at("spec.certPath").text().is_empty(),
        _ => false,
    }
}

pub(super) const EDITS: &[Edits] = &[
Edits::infrastructure("AzureMachineTemplate").fixing("*").except("sshPublicKey"),
Edits::infrastructure("AzureClusterTemplate").fixing("*"),
Edits::infrastructure("AzureCluster").fixing("resourceGroup subscriptionID location azureEnvironment controlPlaneEndpoint bastionSpec.azureBastion \
         networkSpec.privateDNSZoneName networkSpec.privateDNSZoneResourceGroup \
         networkSpec.controlPlaneOutboundLB"),
Edits::infrastructure("AzureManagedControlPlane").fixing("subscriptionID resourceGroupName nodeResourceGroupName location sshPublicKey dnsServiceIP dnsPrefix \
         networkPlugin networkPolicy networkDataplane loadBalancerSKU httpProxyConfig azureEnvironment \
         outboundType virtualNetwork.name virtualNetwork.cidrBlock virtualNetwork.resourceGroup \
         virtualNetwork.subnet.name virtualNetwork.subnet.cidrBlock \
         apiServerAccessProfile.enablePrivateCluster apiServerAccessProfile.privateDNSZone"),
Edits::infrastructure("AzureManagedControlPlaneTemplate").fixing("subscriptionID location dnsServiceIP networkPlugin networkPolicy networkDataplane loadBalancerSKU \
         outboundType virtualNetwork.cidrBlock virtualNetwork.subnet.name virtualNetwork.subnet.cidrBlock"),
Edits::infrastructure("AzureManagedMachinePool AzureManagedMachinePoolTemplate").fixing("name osType sku osDiskSizeGB osDiskType maxPods scaleSetPriority enableUltraSSD enableNodePublicIP \
         nodePublicIPPrefixID kubeletConfig kubeletDiskType linuxOSConfig subnetName enableFIPS"),
];
