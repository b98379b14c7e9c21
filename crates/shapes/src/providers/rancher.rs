//! Rancher's provisioning.

use kit::DerivedKey;

use super::Role::Standalone;
use super::{CredentialReference, CredentialUser, Name, Namespace, Provider};
use crate::rancher::{CLUSTER, MACHINE_POOLS};

const CLUSTER_CREDENTIAL: &str = "spec.cloudCredentialSecretName";
const POOL_CREDENTIAL: &str = "cloudCredentialSecretName";
const SNAPSHOT_CREDENTIAL: &str = "spec.rkeConfig.etcd.s3.cloudCredentialName";

const GLOBAL_OR_OWN: Namespace = Namespace::PrefixOrOwn("cattle-global-data");

const POOL_CREDENTIALS: Name = Name::InItems {
    list: MACHINE_POOLS,
    member: POOL_CREDENTIAL,
    key: &DerivedKey {
        name: "pool credential",
        values: |cluster| {
            cluster.at(MACHINE_POOLS).items().filter_map(|pool| pool.get(POOL_CREDENTIAL).as_str()).collect()
        },
    },
};

pub(super) const PROVIDER: Provider = Provider {
    name: "Rancher",
    source: ("rancher/rancher", "59bd052e44"),
    credential_users: &[CredentialUser::new(
        Standalone,
        CLUSTER,
        &[
            CLUSTER_CREDENTIAL,
            // Masking the name too keeps a pool in the list even if it has no credential of its own.
            "spec.rkeConfig.machinePools.name",
            "spec.rkeConfig.machinePools.cloudCredentialSecretName",
            SNAPSHOT_CREDENTIAL,
        ],
        &[
            CredentialReference { name: POOL_CREDENTIALS, ..CredentialReference::secret("") }
                .within(GLOBAL_OR_OWN),
            CredentialReference::secret(CLUSTER_CREDENTIAL)
                .within(GLOBAL_OR_OWN)
                .only_with_items_in(MACHINE_POOLS),
            CredentialReference::secret(SNAPSHOT_CREDENTIAL)
                .within(GLOBAL_OR_OWN)
                .released_when(|_, _| true)
                .harmed_by_loss(
                    "without this Rancher could no longer configure its etcd nodes or their snapshots",
                ),
        ],
    )],
    note: "The credentials of hosted clusters (EKS, AKS and GKE), registry Secrets, and a credential that only an old \
           snapshot or a machine of a removed pool names.",
    ..Provider::BASE
};
