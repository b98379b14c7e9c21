//! A GitRepo's deletion, whether asked for or following its owner's.

use kit::{Answer, Object, Review};
use shapes::lieutenant::{
    CLUSTER, CLUSTERS, TENANTS, api_secret, cleans_up_remote, is_managed, repository_owner,
};

use crate::{API_SECRET_UNUSABLE, OWNER_LIVE, PROTECTION, REPOSITORIES, REPOSITORY_AT_RISK, is_protected};

const MEND_SECRET: &str = "Mend the Secret first, or set the repository's repoType to unmanaged.";

pub fn check<'a>(review: &Review<'a>, repository: &Object<'a>) {
    if let Some(cause) = secret_fault(review, repository) {
        let problem = format!("{cause}, so neither the remote nor the finalizer could be removed");
        review.report(API_SECRET_UNUSABLE.fault("spec.apiSecretRef", problem, MEND_SECRET));
    }
    let spec = repository.at("spec");
    let survives =
        spec.key("deletionPolicy").text() == "Retain" && spec.key("creationPolicy").text() == "Adopt";
    if is_managed(spec)
        && !survives
        && !repository.at("status.url").text().is_empty()
        && let Some(owner) = live_owner(review, repository)
    {
        let problem = format!(
            "{owner} is live and would make this GitRepo again, with its remote emptied, archived or refused"
        );
        let remedy =
            "Delete the owner instead, or set deletionPolicy to Retain and creationPolicy to Adopt first.";
        review.report(OWNER_LIVE.fault("", problem, remedy).blocked_by(&owner));
    }
}

/// The garbage collector's own delete is exempt, so the owner's is the only chance.
pub fn check_cascade<'a>(review: &Review<'a>, owner: &Object<'a>) {
    if review.orphans_dependents() {
        return;
    }
    let found = review.get(&REPOSITORIES, owner.namespace(), owner.name()).found();
    let goes_along = |repository: &Object<'a>| {
        !repository.is_terminating() && repository.owners().any(|it| it.is_object(owner))
    };
    let Some(repository) = found.filter(goes_along) else { return };
    if is_protected(&repository) {
        let problem =
            format!("{repository} has {PROTECTION}, but would go along and lose its remote regardless");
        let remedy = "Set the annotation to \"false\" on the GitRepo too, or delete with --cascade=orphan.";
        review.report(REPOSITORY_AT_RISK.fault("", problem, remedy));
    }
    if let Some(cause) = secret_fault(review, &repository) {
        review.report(REPOSITORY_AT_RISK.fault(
            "",
            format!("{repository} would go along and stick: {cause}"),
            MEND_SECRET,
        ));
    }
}

/// Why the operator could not reach the Git server to remove the remote.
fn secret_fault<'a>(review: &Review<'a>, repository: &Object<'a>) -> Option<String> {
    if !cleans_up_remote(repository) {
        return None;
    }
    let cause = match api_secret(review, repository) {
        _ if repository.at("spec.apiSecretRef.name").text().is_empty() => "it names no API Secret".to_owned(),
        (Answer::Absent, described) => format!("its API {described} does not exist"),
        (Answer::Found(secret), _) => {
            let lacking =
                ["endpoint", "token"].into_iter().find(|key| !secret.key("data").key(key).json().exists());
            format!("its API {secret} lacks the key {}", lacking.filter(|_| !secret.is_malformed())?)
        }
        (Answer::Unavailable | Answer::Failed(_), _) => return None,
    };
    (!repository.is_malformed()).then_some(cause)
}

fn live_owner<'a>(review: &Review<'a>, repository: &Object<'a>) -> Option<Object<'a>> {
    let reference = repository_owner(repository)?;
    let read = if reference.is(&CLUSTER) { &CLUSTERS } else { &TENANTS };
    let owner = review.get(read, repository.namespace(), reference.name()).found()?;
    (reference.is_object(&owner) && !owner.is_terminating()).then_some(owner)
}
