//! Oracle Cloud Infrastructure, with OKE.

use kit::{Group, Kind};

use super::Namespace::{At, AtOrOwn};
use super::Role::{ClusterPart, Identity};
use super::credentials::{IDENTITY_NAME, IDENTITY_NAMESPACE};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1beta1", "v1beta2"]);
const IDENTITY: Kind = GROUP.kind("OCIClusterIdentity", "ociclusteridentities");

pub(super) const PROVIDER: Provider = Provider {
    name: "OCI",
    source: ("oracle/cluster-api-provider-oci", "f917d3c5"),
    credential_users: &[
        CredentialUser::new(
            ClusterPart,
            GROUP.kind("OCICluster", "ociclusters"),
            &["spec.identityRef", "spec.clientOverrides.certOverride"],
            &[
                TO_IDENTITY,
                CredentialReference::secret("spec.clientOverrides.certOverride.name")
                    .within(AtOrOwn("spec.clientOverrides.certOverride.namespace")),
            ],
        ),
        CredentialUser::new(
            ClusterPart,
            GROUP.kind("OCIManagedCluster", "ocimanagedclusters"),
            &["spec.identityRef", "spec.hostUrl.certOverride"],
            &[
                TO_IDENTITY,
                CredentialReference::secret("spec.hostUrl.certOverride.name")
                    .within(AtOrOwn("spec.hostUrl.certOverride.namespace")),
            ],
        ),
        CredentialUser::new(
            Identity,
            IDENTITY,
            &["spec.type", "spec.principalSecret"],
            &[CredentialReference::secret("spec.principalSecret.name")
                .within(At("spec.principalSecret.namespace"))
                .when("spec.type", &["UserPrincipal"])],
        ),
    ],
    class_templates: &[
        GROUP.kind("OCIClusterTemplate", "ociclustertemplates"),
        GROUP.kind("OCIMachineTemplate", "ocimachinetemplates"),
    ],
    ..Provider::BASE
};

/// The provider does not read the reference's kind.
const TO_IDENTITY: CredentialReference =
    CredentialReference::to(IDENTITY, IDENTITY_NAME).within(AtOrOwn(IDENTITY_NAMESPACE));

pub(super) const EDITS: &[Edits] = &[
    Edits::infrastructure("OCIMachineTemplate"),
    Edits::infrastructure("OCICluster OCIManagedCluster")
        .fixing("region ociResourceIdentifier compartmentId"),
];
