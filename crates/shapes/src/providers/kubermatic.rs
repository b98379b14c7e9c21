//! Kubermatic Kubernetes Platform and its machine-controller.

use kit::Object;

use super::Namespace::{At, AtOrOwn};
use super::Role::Standalone;
use super::{CredentialReference, CredentialUser, Name, Provider};
use crate::kubermatic;

const BACKUP_DESTINATIONS: &str = "spec.etcdBackupRestore.destinations";

/// A Kubermatic Cluster's reference for one cloud.
macro_rules! cloud {
    ($name:literal) => {
        CredentialReference::secret(concat!("spec.cloud.", $name, ".credentialsReference.name"))
            .within(At(concat!("spec.cloud.", $name, ".credentialsReference.namespace")))
    };
}

pub(super) const PROVIDER: Provider = Provider {
    name: "Kubermatic",
    source: ("kubermatic/kubermatic", "2974df5bdc"),
    credential_users: &[
        // A user cluster has only its own Machines, and their Secrets may be in any namespace.
        CredentialUser::new(
            Standalone,
            kubermatic::MACHINE,
            &[kubermatic::MACHINE_PROVIDER_SPEC],
            &[CredentialReference { name: Name::AnyKeyReference, ..CredentialReference::secret("") }],
        )
        .only_while(|machine| machine.has_finalizer("machine-delete-finalizer")),
        CredentialUser::new(
            Standalone,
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
                cloud!("alibaba").mirrored(),
                cloud!("anexia").mirrored(),
                cloud!("baremetal").mirrored(),
                cloud!("digitalocean").mirrored(),
                cloud!("hetzner").mirrored(),
            ],
        )
        .only_while(has_work_left),
        // Kubermatic's webhook refuses to change or delete a Seed without these.
        CredentialUser::new(
            Standalone,
            kubermatic::SEED,
            &["spec.kubeconfig", BACKUP_DESTINATIONS],
            &[
                CredentialReference::secret("spec.kubeconfig.name")
                    .within(AtOrOwn("spec.kubeconfig.namespace"))
                    .released_when(|seed, _| !seed.has_finalizer("kubermatic.k8c.io/cleanup-seed-sync")),
                CredentialReference {
                    name: Name::InEach(BACKUP_DESTINATIONS, "credentials"),
                    ..CredentialReference::secret("")
                }
                .released_when(|_, _| true),
            ],
        ),
    ],
    ..Provider::BASE
};

/// Kubermatic deletes the Secret itself as its last step, while the Cluster still names it.
fn has_work_left(cluster: &Object<'_>) -> bool {
    !cluster.is_terminating()
        || cluster
            .pending_finalizers()
            .any(|finalizer| finalizer != "kubermatic.k8c.io/cleanup-credentials-secrets")
}
