//! A GitRepo's deletion, whether asked for or following its owner's.

use kit::{Answer, Fault, Field, Object, Review};
use shapes::lieutenant::{FINALIZER, REPOSITORY_TEMPLATE, api_secret, api_secret_id, is_managed, namesake};
use shapes::same_commit;

use crate::{
    API_SECRET_UNUSABLE, OWNER_LIVE, PROTECTION, REPOSITORIES, REPOSITORY_AT_RISK, check_protection,
    is_protected,
};

/// A GitRepo with the settings that the operator acts on.
struct Repository<'a> {
    object: Object<'a>,
    /// The Cluster or Tenant of the same name.
    namesake: Option<Object<'a>>,
    /// The `gitRepoTemplate` of that Cluster or Tenant if there is one, since it overwrites the GitRepo's own `spec`.
    settings: Field<'a>,
    /// The object that has those settings.
    source: Object<'a>,
}

pub fn check<'a>(review: &Review<'a>, object: &Object<'a>) {
    let namesake = namesake(review, object);
    let repository = Repository::new(*object, namesake.found());
    let harm = if repository.keeps_remote() {
        "it would be marked as deleted and stick, though its remote stays"
    } else {
        "the operator would remove its remote regardless"
    };
    check_protection(review, object, harm);
    // If the look-up of the Cluster or Tenant of the same name failed, the effective settings are unknown.
    if namesake.is_failed() {
        return;
    }
    if let Some(cause) = repository.secret_fault(review) {
        let problem = format!("{cause}, so neither the remote nor the finalizer could be removed");
        let fault = API_SECRET_UNUSABLE.fault("spec.apiSecretRef", problem, repository.secret_remedy());
        review.report(repository.allow_if_secret_follows(review, repository.on_secret(review, fault)));
    }
    if let Some(owner) = repository.namesake.filter(|owner| !owner.is_terminating())
        && !repository.survives_recreation()
        && !object.at("status.url").text().is_empty()
        && !owner.is_malformed()
    {
        let problem = format!(
            "{owner} is live and would make this GitRepo again, with its remote emptied, archived or refused"
        );
        let remedy = format!(
            "Delete the {kind} instead, or first set deletionPolicy to Retain and creationPolicy to Adopt in the \
             {kind}'s {REPOSITORY_TEMPLATE}. The operator undoes an edit of the GitRepo itself.",
            kind = owner.kind()
        );
        let fault = OWNER_LIVE.fault("", problem, remedy).blocked_by(&owner);
        review.report(repository.on_settings(fault, &["repoType", "deletionPolicy", "creationPolicy"]));
    }
}

/// The garbage collector's deletion of the GitRepo is not checked, so it must be checked when its owner is deleted.
pub fn check_cascade<'a>(review: &Review<'a>, owner: &Object<'a>) {
    if review.orphans_dependents() {
        return;
    }
    let found = review.get(&REPOSITORIES, owner.namespace(), owner.name()).found();
    let goes_along =
        |object: &Object<'a>| !object.is_terminating() && object.owners().any(|it| it.is_object(owner));
    let Some(object) = found.filter(goes_along) else { return };
    let repository = Repository::new(object, Some(*owner));
    if is_protected(&object) {
        let harm = if repository.keeps_remote() {
            "stick, though its remote stays"
        } else {
            "lose its remote regardless"
        };
        let problem = format!("{object} has {PROTECTION}, but would go along and {harm}");
        let remedy = "Set the annotation to \"false\" on the GitRepo too, or delete with --cascade=orphan.";
        let protection = object.at("metadata.annotations").key(PROTECTION);
        review.report(REPOSITORY_AT_RISK.fault("", problem, remedy).rests_on(&object, protection));
    }
    if let Some(cause) = repository.secret_fault(review) {
        let problem = format!("{object} would go along and stick: {cause}");
        let fault = REPOSITORY_AT_RISK.fault("", problem, repository.secret_remedy());
        review.report(repository.allow_if_secret_follows(review, repository.on_secret(review, fault)));
    }
}

impl<'a> Repository<'a> {
    fn new(object: Object<'a>, namesake: Option<Object<'a>>) -> Self {
        let template = namesake.map(|it| (it, it.at(REPOSITORY_TEMPLATE))).filter(|(_, it)| it.is_set());
        let (source, settings) = template.unwrap_or_else(|| (object, object.at("spec")));
        Self { object, namesake, settings, source }
    }

    /// Records these keys of the settings as grounds of the fault.
    fn on_settings(&self, mut fault: Fault, keys: &[&'static str]) -> Fault {
        if let Some(namesake) = self.namesake.filter(|it| !it.at(REPOSITORY_TEMPLATE).is_set()) {
            fault = fault.rests_on(&namesake, REPOSITORY_TEMPLATE);
        }
        keys.iter().fold(fault, |fault, key| fault.rests_on(&self.source, self.settings.key(key)))
    }

    /// Records the fields that [`Self::secret_fault`] reads as grounds of the fault.
    fn on_secret(&self, review: &Review<'a>, fault: Fault) -> Fault {
        let fault = self.on_settings(fault, &["repoType", "apiSecretRef"]);
        if self.settings.at("apiSecretRef.name").text().is_empty() {
            return fault;
        }
        match api_secret(review, self.object.namespace(), self.settings).0.found() {
            Some(secret) => fault.rests_on_name_of(&secret),
            None => fault.rests_on_absence_of(api_secret_id(self.object.namespace(), self.settings)),
        }
    }

    fn keeps_remote(&self) -> bool {
        !is_managed(self.settings) || self.settings.key("deletionPolicy").text() == "Retain"
    }

    /// Whether a new GitRepo with the same settings would carry on with the same remote.
    fn survives_recreation(&self) -> bool {
        !is_managed(self.settings)
            || self.keeps_remote() && self.settings.key("creationPolicy").text() == "Adopt"
    }

    /// Why the operator could not reach the Git server to remove the remote.
    fn secret_fault(&self, review: &Review<'a>) -> Option<String> {
        if !self.object.has_finalizer(FINALIZER) || !is_managed(self.settings) {
            return None;
        }
        let cause = match api_secret(review, self.object.namespace(), self.settings) {
            _ if self.settings.at("apiSecretRef.name").text().is_empty() => {
                "it names no API Secret".to_owned()
            }
            (Answer::Absent, described) => format!("its API {described} does not exist"),
            (Answer::Found(secret), _) => {
                let lacking = ["endpoint", "token"]
                    .into_iter()
                    .find(|key| !secret.key("data").key(key).json().exists())?;
                if secret.is_malformed() {
                    return None;
                }
                format!("its API {secret} lacks the key {lacking}")
            }
            (Answer::Unavailable | Answer::Failed(_), _) => return None,
        };
        (!self.settings.is_malformed()).then_some(cause)
    }

    /// A deletion that sticks on its API Secret finishes once that Secret is fixed.
    fn allow_if_secret_follows(&self, review: &Review<'a>, fault: Fault) -> Fault {
        if self.settings.at("apiSecretRef.name").text().is_empty() {
            return fault;
        }
        let (secret, _) = api_secret(review, self.object.namespace(), self.settings);
        same_commit::allow_if_pruned_first(review, fault, secret.found().as_ref())
    }

    fn secret_remedy(&self) -> String {
        let place = match self.namesake {
            Some(owner) => format!("{REPOSITORY_TEMPLATE} of {owner}"),
            None => "the GitRepo's spec".to_owned(),
        };
        format!("Fix the Secret first, or set repoType to unmanaged in {place}.")
    }
}
