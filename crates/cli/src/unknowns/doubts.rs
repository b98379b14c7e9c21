//! A file is not yet what reaches the cluster, so a finding that rests on what is still to be filled in may not hold.

use kit::json::Json;
use kit::unfilled::{has_braced_variable, is_unknown};
use kit::{Cause, ClassCause, Finding, Ground, ObjectId};

use super::class_patches;
use super::objects::{Objects, Subject};
use super::values::{is_unknown_at, is_unknown_name};
use crate::applied::patch::{Keys, PatchIndex, keys_of, overlap};
use crate::input::Name;
use crate::input::fields::follow;

pub struct Unknowns<'u, 'p> {
    pub objects: &'u dyn Objects,
    /// The patches of kustomizations that were not built.
    pub patches: &'u PatchIndex<'p>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The finding may not hold at all.
    Finding,
    /// The finding holds, but it may be only a warning.
    Severity,
}

impl Unknowns<'_, '_> {
    /// Says what is in doubt, if the finding rests on something that is unknown.
    pub fn doubt(&self, finding: &Finding, subject: Subject<'_>) -> Option<Doubt> {
        let is_open =
            |ground: &Ground| self.is_unknown(ground, subject) || self.may_be_patched(ground, subject);
        let decides_severity = |ground: &&Ground| matches!(ground, Ground::Severity(..));
        if self.is_own_field_unknown(finding, subject)
            || finding.grounds.iter().filter(|it| !decides_severity(it)).any(is_open)
            || match subject.is_deleted {
                true => self.may_be_released(finding, subject),
                false => self.rests_on_patch(finding, subject),
            }
        {
            return Some(Doubt::Finding);
        }
        finding.grounds.iter().filter(decides_severity).any(is_open).then_some(Doubt::Severity)
    }

    /// An encrypted value counts as a variable.
    fn is_own_field_unknown(&self, finding: &Finding, subject: Subject<'_>) -> bool {
        match &finding.cause {
            Some(Cause::Class(cause)) => class_patches::rests_on_variable(cause, subject, self.objects),
            Some(Cause::Structure) => false,
            _ => is_unknown_at(subject.object, &finding.path),
        }
    }

    fn is_unknown(&self, ground: &Ground, subject: Subject<'_>) -> bool {
        match ground {
            Ground::Own(path) => is_unknown_at(subject.object, path),
            Ground::Output(path) => {
                let template = follow(subject.object, path).0.as_str();
                template.is_some_and(|it| is_unknown(it) || has_braced_variable(it))
            }
            Ground::Previous(path) => is_unknown_at(subject.previous, path),
            Ground::Field(id, path) | Ground::Severity(id, path) => {
                subject.find(self.objects, id.into()).is_some_and(|object| is_unknown_at(object, path))
            }
            // Two syncs may fill in one variable differently, so two conflicting objects with the same variable may not
            // conflict.
            Ground::Name(id) => is_unknown_name(id.into()),
            Ground::Absence(id) => {
                let own = Name::of(subject.object);
                id.namespace != own.namespace && is_unknown(&id.namespace)
                    || id.name != own.name && is_unknown(&id.name)
                    || self.objects.may_be_named(id.into())
            }
            Ground::FieldOfAll(id, path) => self.objects.any_leaves_unknown(id.into(), path),
        }
    }

    /// Whether the object that blocks a deletion may turn out to be another object, or to refer to another.
    fn may_be_released(&self, finding: &Finding, subject: Subject<'_>) -> bool {
        let has_unknown_name = |ground: &Ground| match ground {
            Ground::Field(id, _) if Name::from(id) == Name::of(subject.object) => false,
            Ground::Field(id, _) | Ground::Absence(id) => is_unknown_name(id.into()),
            _ => false,
        };
        let is_reference = |keys: &Keys| keys.iter().any(|key| key.to_lowercase().ends_with("ref"));
        // The blocker may have copies in several files, so a patch of any kustomization counts.
        let may_be_repointed =
            |user: &ObjectId| self.patches.any_writes(&user.kind, &user.name, None, is_reference);
        finding.blocker.as_ref().is_some_and(|user| is_unknown_name(user.into()) || may_be_repointed(user))
            || finding.grounds.iter().any(has_unknown_name)
    }

    /// Whether a patch may change the finding's own field or its cause. This is a guess, since no patch is applied.
    fn rests_on_patch(&self, finding: &Finding, subject: Subject<'_>) -> bool {
        let is_cause_patched = match &finding.cause {
            Some(Cause::Class(cause)) => self.may_patch_inputs(cause, subject),
            _ => false,
        };
        // The keys of a missing field lead to its parent, so a patch to any of its neighbours counts.
        is_cause_patched || self.may_set(subject.object, &follow(subject.object, &finding.path).1, subject)
    }

    fn may_be_patched(&self, ground: &Ground, subject: Subject<'_>) -> bool {
        if subject.is_deleted || self.patches.is_empty() {
            return false;
        }
        let (object, path) = match ground {
            Ground::Own(path) | Ground::Output(path) => (Some(subject.object), path.as_str()),
            Ground::Field(id, path) | Ground::Severity(id, path) => {
                (subject.find(self.objects, id.into()), path.as_str())
            }
            Ground::Name(id) => (subject.find(self.objects, id.into()), "metadata.name"),
            Ground::Previous(_) | Ground::Absence(_) | Ground::FieldOfAll(..) => return false,
        };
        object.is_some_and(|object| {
            let (_, keys, rest) = follow(object, path);
            let missing = keys_of(rest.split(['.', '[', ']', '"']));
            self.may_set(
                object,
                &Vec::from_iter(keys.into_iter().chain(missing.iter().map(String::as_str))),
                subject,
            )
        })
    }

    /// Whether a patch may change the ClusterClass, or a Cluster other than the subject.
    fn may_patch_inputs(&self, ClassCause { class, cluster, .. }: &ClassCause, subject: Subject<'_>) -> bool {
        let other_cluster = cluster.as_ref().map(Name::from).filter(|it| *it != Name::of(subject.object));
        let names = [class.into()].into_iter().chain(other_cluster);
        let mut inputs = names.filter_map(|name| subject.find(self.objects, name));
        inputs.any(|object| self.may_set(object, &["spec"], subject))
    }

    /// Whether a patch that reaches the object's file may set this field. One that reaches the subject's counts too,
    /// since its kustomization may take the object from a remote base.
    fn may_set(&self, object: Json<'_>, keys: &[&str], subject: Subject<'_>) -> bool {
        if keys.is_empty() || self.patches.is_empty() {
            return false;
        }
        let name = Name::of(object);
        let reaches =
            |file| self.patches.any_writes(name.kind, name.name, file, |written| overlap(written, keys));
        reaches(Some(subject.file))
            || name != Name::of(subject.object) && reaches(self.objects.file_of(object))
    }
}
