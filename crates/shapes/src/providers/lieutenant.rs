//! Project Syn's Lieutenant.

use super::Namespace::AtOrOwn;
use super::Role::Standalone;
use super::{CredentialReference, CredentialUser, Provider};
use crate::lieutenant;

pub(super) const PROVIDER: Provider = Provider {
    name: "Lieutenant",
    source: ("projectsyn/lieutenant-operator", "89518a6"),
    credential_users: &[CredentialUser::new(
        Standalone,
        lieutenant::GIT_REPO,
        &["spec.apiSecretRef", "spec.repoType"],
        &[CredentialReference::secret("spec.apiSecretRef.name")
            .within(AtOrOwn("spec.apiSecretRef.namespace"))],
    )
    .only_with_finalizer(lieutenant::FINALIZER)
    .only_while(|repository| lieutenant::is_managed(repository.at("spec")))
    .switched_by(&["spec.repoType"])],
    ..Provider::BASE
};
