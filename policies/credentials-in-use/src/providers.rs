//! The provider table. A new provider is a row here; watches, look-ups and RBAC follow from it.

use kit::{CONFIG_MAP, Kind, Object, Place};
use shapes::capi::{AWS_CLUSTER, CONTROL_PLANE, GCP_MANAGED_CLUSTER, INFRASTRUCTURE};
use shapes::{kubermatic, lieutenant};

use crate::table::Namespace::{At, AtAndOwn, AtOrOwn, Controller};
use crate::table::{Reference, Row};
use crate::{AWS_NAMESPACE, MIRRORED, VSPHERE_NAMESPACE};

/// A Kubermatic Cluster's reference for one cloud.
macro_rules! cloud {
    ($name:literal) => {
        Reference::secret(concat!("spec.cloud.", $name, ".credentialsReference.name")).within(At(concat!(
            "spec.cloud.",
            $name,
            ".credentialsReference.namespace"
        )))
    };
}

pub const ROWS: &[Row] = &[
    // Nutanix
    Row::consumer(
        INFRASTRUCTURE.sibling("NutanixCluster", "nutanixclusters"),
        &["spec.prismCentral.credentialRef", "spec.prismCentral.additionalTrustBundle"],
        &[
            Reference::secret("spec.prismCentral.credentialRef.name")
                .within(AtAndOwn("spec.prismCentral.credentialRef.namespace"))
                .held_by(NUTANIX_FINALIZERS),
            Reference::to(CONFIG_MAP, "spec.prismCentral.additionalTrustBundle.name")
                .within(AtOrOwn("spec.prismCentral.additionalTrustBundle.namespace"))
                .when("spec.prismCentral.additionalTrustBundle.kind", &["ConfigMap"])
                .held_by(NUTANIX_FINALIZERS)
                .deleted_last(),
        ],
    ),
    // vSphere
    Row::consumer(
        INFRASTRUCTURE.sibling("VSphereCluster", "vsphereclusters"),
        IDENTITY_REF,
        &[
            Reference::secret(IDENTITY_NAME)
                .when(IDENTITY_KIND, &["Secret"])
                .held_by(&["vspherecluster/infrastructure.cluster.x-k8s.io"]),
            Reference::to(VSPHERE_IDENTITY, IDENTITY_NAME).when(IDENTITY_KIND, &[VSPHERE_IDENTITY.name]),
        ],
    ),
    Row::identity(
        VSPHERE_IDENTITY,
        &["spec.secretName"],
        &[Reference::secret("spec.secretName").within(Controller(&VSPHERE_NAMESPACE))],
    ),
    // AWS
    Row::consumer(AWS_CLUSTER, IDENTITY_REF, &aws_identity(IDENTITY_KIND, IDENTITY_NAME)),
    Row::consumer(
        CONTROL_PLANE.sibling("AWSManagedControlPlane", "awsmanagedcontrolplanes"),
        IDENTITY_REF,
        &aws_identity(IDENTITY_KIND, IDENTITY_NAME),
    ),
    Row::consumer(
        CONTROL_PLANE.sibling("ROSAControlPlane", "rosacontrolplanes"),
        &["spec.identityRef", "spec.credentialsSecretRef"],
        &const {
            let [controller, role, fixed] = aws_identity(IDENTITY_KIND, IDENTITY_NAME);
            [controller, role, fixed, Reference::secret("spec.credentialsSecretRef.name")]
        },
    ),
    Row::identity(AWS_CONTROLLER_IDENTITY, kit::Read::METADATA, &[]),
    Row::identity(
        AWS_ROLE_IDENTITY,
        &["spec.sourceIdentityRef"],
        &aws_identity("spec.sourceIdentityRef.kind", "spec.sourceIdentityRef.name"),
    ),
    Row::identity(
        AWS_STATIC_IDENTITY,
        &["spec.secretRef"],
        &[Reference::secret("spec.secretRef").within(Controller(&AWS_NAMESPACE))],
    ),
    // Azure
    Row::consumer(INFRASTRUCTURE.sibling("AzureCluster", "azureclusters"), IDENTITY_REF, AZURE),
    Row::consumer(
        INFRASTRUCTURE.sibling("AzureManagedControlPlane", "azuremanagedcontrolplanes"),
        IDENTITY_REF,
        AZURE,
    ),
    Row::identity(
        AZURE_IDENTITY,
        &["spec.type", "spec.clientSecret", "spec.certPath"],
        &[Reference::secret("spec.clientSecret.name").within(At("spec.clientSecret.namespace"))],
    )
    .only_while(azure_identity_uses_its_secret),
    // OpenStack
    Row::consumer(
        INFRASTRUCTURE.sibling("OpenStackCluster", "openstackclusters"),
        &["spec.identityRef", "spec.bastion.spec.identityRef"],
        &const {
            let [secret, identity] = OPENSTACK;
            let [bastion_secret, bastion_identity] = openstack_identity(
                "spec.bastion.spec.identityRef.type",
                "spec.bastion.spec.identityRef.name",
            );
            [secret, identity, bastion_secret, bastion_identity]
        },
    ),
    Row::consumer(INFRASTRUCTURE.sibling("OpenStackMachine", "openstackmachines"), IDENTITY_REF, &OPENSTACK),
    Row::consumer(ALPHA.sibling("OpenStackServer", "openstackservers"), IDENTITY_REF, &OPENSTACK),
    Row::identity(
        OPENSTACK_IDENTITY,
        &["spec.secretRef"],
        &[Reference::secret("spec.secretRef.name").within(At("spec.secretRef.namespace"))],
    ),
    // GCP
    Row::consumer(INFRASTRUCTURE.sibling("GCPCluster", "gcpclusters"), CREDENTIALS_REF, GCP),
    Row::consumer(GCP_MANAGED_CLUSTER, CREDENTIALS_REF, GCP),
    // Hetzner
    Row::consumer(
        INFRASTRUCTURE.sibling("HetznerCluster", "hetznerclusters"),
        &["spec.hetznerSecretRef", "spec.sshKeys.robotRescueSecretRef", "spec.sshKeys.rescueSecretRef"],
        &[
            Reference::secret("spec.hetznerSecretRef.name").held_by(HETZNER_FINALIZERS),
            Reference::secret("spec.sshKeys.robotRescueSecretRef.name").held_by(HETZNER_FINALIZERS),
            Reference::secret("spec.sshKeys.rescueSecretRef.name").held_by(HETZNER_FINALIZERS),
        ],
    ),
    // Proxmox
    Row::consumer(
        ALPHA.sibling("ProxmoxCluster", "proxmoxclusters").in_versions(&["v1alpha1", "v1alpha2"]),
        CREDENTIALS_REF,
        &[Reference::secret("spec.credentialsRef.name")
            .within(AtOrOwn("spec.credentialsRef.namespace"))
            .held_by(&["proxmoxcluster.infrastructure.cluster.x-k8s.io/secret"])],
    ),
    // Metal3
    Row::consumer(
        Kind::group("metal3.io", &["v1alpha1"], Place::ClusterApi).sibling("BareMetalHost", "baremetalhosts"),
        &["spec.bmc.credentialsName"],
        &[Reference::secret("spec.bmc.credentialsName").held_by(&["baremetalhost.metal3.io/secret"])],
    ),
    // Kubermatic
    Row::consumer(
        kubermatic::MACHINE,
        &[kubermatic::MACHINE_PROVIDER_SPEC],
        &[Reference::any_secret_below("spec.providerSpec.value.cloudProviderSpec")],
    )
    .only_while(|machine| machine.has_finalizer("machine-delete-finalizer")),
    Row::consumer(
        kubermatic::CLUSTER,
        &["spec.cloud"],
        &[
            cloud!("aws"),
            cloud!("azure"),
            cloud!("gcp"),
            cloud!("kubevirt"),
            cloud!("nutanix"),
            cloud!("openstack"),
            cloud!("vmwareclouddirector"),
            cloud!("vsphere"),
            cloud!("alibaba").reported_as(&MIRRORED),
            cloud!("anexia").reported_as(&MIRRORED),
            cloud!("baremetal").reported_as(&MIRRORED),
            cloud!("digitalocean").reported_as(&MIRRORED),
            cloud!("hetzner").reported_as(&MIRRORED),
        ],
    )
    .only_while(kubermatic_cluster_has_work_left),
    // Lieutenant
    Row::consumer(
        lieutenant::GIT_REPO,
        &["spec.apiSecretRef", "spec.repoType"],
        &[Reference::secret("spec.apiSecretRef.name").within(AtOrOwn("spec.apiSecretRef.namespace"))],
    )
    .only_while(lieutenant::cleans_up_remote),
];

const ALPHA: Kind = INFRASTRUCTURE.in_versions(&["v1alpha1"]);

const VSPHERE_IDENTITY: Kind =
    INFRASTRUCTURE.sibling("VSphereClusterIdentity", "vsphereclusteridentities").cluster_scoped();
const AWS_CONTROLLER_IDENTITY: Kind =
    INFRASTRUCTURE.sibling("AWSClusterControllerIdentity", "awsclustercontrolleridentities").cluster_scoped();
const AWS_ROLE_IDENTITY: Kind =
    INFRASTRUCTURE.sibling("AWSClusterRoleIdentity", "awsclusterroleidentities").cluster_scoped();
const AWS_STATIC_IDENTITY: Kind =
    INFRASTRUCTURE.sibling("AWSClusterStaticIdentity", "awsclusterstaticidentities").cluster_scoped();
const AZURE_IDENTITY: Kind = INFRASTRUCTURE.sibling("AzureClusterIdentity", "azureclusteridentities");
const OPENSTACK_IDENTITY: Kind =
    ALPHA.sibling("OpenStackClusterIdentity", "openstackclusteridentities").cluster_scoped();

const IDENTITY_REF: &[&str] = &["spec.identityRef"];
const IDENTITY_KIND: &str = "spec.identityRef.kind";
const IDENTITY_NAME: &str = "spec.identityRef.name";
const CREDENTIALS_REF: &[&str] = &["spec.credentialsRef"];

const NUTANIX_FINALIZERS: &[&str] = &[
    "infrastructure.cluster.x-k8s.io/nutanixclustercredential",
    "nutanixcluster/infrastructure.cluster.x-k8s.io",
];
const HETZNER_FINALIZERS: &[&str] = &["infrastructure.cluster.x-k8s.io/caph-secret"];

const AZURE: &[Reference] =
    &[Reference::to(AZURE_IDENTITY, IDENTITY_NAME).within(AtOrOwn("spec.identityRef.namespace"))];
const GCP: &[Reference] =
    &[Reference::secret("spec.credentialsRef.name").within(At("spec.credentialsRef.namespace"))];
const OPENSTACK: [Reference; 2] = openstack_identity("spec.identityRef.type", IDENTITY_NAME);

const fn aws_identity(kind: &'static str, name: &'static str) -> [Reference; 3] {
    [
        Reference::to(AWS_CONTROLLER_IDENTITY, name).when(kind, &[AWS_CONTROLLER_IDENTITY.name]),
        Reference::to(AWS_ROLE_IDENTITY, name).when(kind, &[AWS_ROLE_IDENTITY.name]),
        Reference::to(AWS_STATIC_IDENTITY, name).when(kind, &[AWS_STATIC_IDENTITY.name]),
    ]
}

const fn openstack_identity(sort: &'static str, name: &'static str) -> [Reference; 2] {
    [
        Reference::secret(name).when(sort, &["", "Secret"]),
        Reference::to(OPENSTACK_IDENTITY, name).when(sort, &["ClusterIdentity"]),
    ]
}

fn azure_identity_uses_its_secret(identity: &Object<'_>) -> bool {
    match identity.at("spec.type").text() {
        "ServicePrincipal" | "ManualServicePrincipal" => true,
        "ServicePrincipalCertificate" => identity.at("spec.certPath").text().is_empty(),
        _ => false,
    }
}

/// Kubermatic's last step is to delete the Secret itself, while the Cluster still names it.
fn kubermatic_cluster_has_work_left(cluster: &Object<'_>) -> bool {
    !cluster.is_terminating()
        || cluster
            .pending_finalizers()
            .any(|finalizer| finalizer != "kubermatic.k8c.io/cleanup-credentials-secrets")
}
