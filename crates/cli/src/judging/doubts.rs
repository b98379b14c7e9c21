//! Drops the findings that may no longer hold once variables are filled in and patches are applied.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};

use kit::json::Json;
use kit::unfilled::is_unknown;
use kit::{Cause, Finding, Ground, ObjectId, Operation};
use shapes::protection::{FOREIGN_ANNOTATION, FOREIGN_LABEL, LABEL};

use super::judged::Judged;
use super::protection::heeds_marks;
use crate::applied::patch::{Keys, Patch, PatchIndex, overlap};
use crate::input::fields::{address_of, follow};
use crate::input::problem::FileName;
use crate::input::{Name, Origin};
use crate::model::{Step, class};
use crate::unknowns::{Doubt, Objects, PossibleNames, Subject, Unknowns, is_unknown_at};

pub struct Doubts<'s, 'a> {
    /// The patches of kustomizations that were not built.
    patches: PatchIndex<'s>,
    base_patches: Option<PatchIndex<'s>>,
    step: &'s Step<'s, 'a>,
    patched_by_classes: OnceCell<HashMap<Name<'a>, Vec<Keys>>>,
    /// This maps the address of each object of the change to its file.
    files: OnceCell<HashMap<usize, &'a FileName>>,
    possible_names: OnceCell<PossibleNames<'a>>,
    /// This maps a group, a kind and a path to the namespaces in which some object leaves that field unknown.
    namespaces_with_unknown: RefCell<HashMap<[String; 3], HashSet<&'a str>>>,
    left_out: RefCell<Vec<(String, ObjectId)>>,
}

impl<'s, 'a> Doubts<'s, 'a> {
    pub fn new(patches: &'s [Patch], base_patches: Option<&'s [Patch]>, step: &'s Step<'s, 'a>) -> Self {
        let (patched_by_classes, files, possible_names, namespaces_with_unknown, left_out) =
            Default::default();
        Self {
            patches: PatchIndex::of(patches),
            base_patches: base_patches.map(PatchIndex::of),
            step,
            patched_by_classes,
            files,
            possible_names,
            namespaces_with_unknown,
            left_out,
        }
    }

    /// Returns the rule and the object of each finding that was left out.
    pub fn left_out(self) -> Vec<(String, ObjectId)> {
        self.left_out.into_inner()
    }

    /// `object` is the object as written in its file, and `previous` is the request's old object.
    pub(super) fn apply(&self, judged: &mut Judged, object: Json<'a>, previous: Json<'_>) {
        let Judged { origin: Origin::Text(source, _), operation, id, remarks, .. } = judged else { return };
        let subject =
            Subject { object, previous, file: &source.file, is_deleted: *operation == Operation::Delete };
        let unknowns = Unknowns { objects: self, patches: &self.patches };
        if !subject.is_deleted {
            remarks.retain(|remark| !self.is_patched_by_class(&remark.finding, object));
        }
        remarks.retain_mut(|remark| {
            let unmarked =
                || (subject.is_deleted && self.may_be_unmarked(&remark.finding)).then_some(Doubt::Finding);
            let Some(doubt) = unknowns.doubt(&remark.finding, subject).or_else(unmarked) else { return true };
            // A finding about a deletion is too serious to drop silently.
            if doubt == Doubt::Finding && !subject.is_deleted {
                self.left_out.borrow_mut().push((remark.finding.rule.to_string(), id.clone()));
                return false;
            }
            if remark.is_denial() {
                let remedy = &remark.finding.remedy;
                remark.soften(format!(
                    "{remedy} A variable or a patch that is yet to be applied may change this."
                ));
            }
            true
        });
        for remark in
            remarks.iter_mut().filter(|it| it.is_denial() && self.may_mean_another_class(&it.finding, object))
        {
            let remedy = &remark.finding.remedy;
            remark.soften(format!(
                "{remedy} The files have several copies of this ClusterClass, and the Cluster may \
                use a different copy."
            ));
        }
    }

    /// Whether a patch from before the deletion may have lifted a protecting mark. A cluster shows the real marks.
    fn may_be_unmarked(&self, finding: &Finding) -> bool {
        let marks = [["labels", LABEL], ["labels", FOREIGN_LABEL], ["annotations", FOREIGN_ANNOTATION]];
        let writes_mark =
            |written: &Keys| marks.iter().any(|[map, key]| overlap(written, &["metadata", map, key]));
        let patches = self.base_patches.as_ref().unwrap_or(&self.patches);
        let is_patched = |ground: &Ground| matches!(ground, Ground::Field(id, _) if patches.any_writes(&id.kind, &id.name, None, writes_mark));
        heeds_marks(&finding.policy)
            && self.step.after.surroundings.live.is_none()
            && finding.grounds.iter().any(is_patched)
    }

    /// Whether the ClusterClass was tried on a Cluster that may use another copy of it.
    fn may_mean_another_class(&self, finding: &Finding, class: Json<'a>) -> bool {
        let (tree, Some(Cause::Class(cause))) = (&self.step.after, &finding.cause) else { return false };
        let cluster = cause.cluster.as_ref().and_then(|id| self.in_files(class, id.into()));
        tree.is_one_class_of_several(class)
            && cluster.is_some_and(|it| tree.find_for(it, Name::of(class)).is_none())
    }

    /// Whether a ClusterClass patches the field that holds a placeholder, which admission can only guess.
    fn is_patched_by_class(&self, finding: &Finding, template: Json<'a>) -> bool {
        finding.cause == Some(Cause::StandIn) && {
            let (_, keys, _) = follow(template, &finding.path);
            let patched = self.patched_by_classes.get_or_init(|| class::patched_templates(&self.step.after));
            patched.get(&Name::of(template)).into_iter().flatten().any(|written| overlap(written, &keys))
        }
    }
}

impl Objects for Doubts<'_, '_> {
    fn in_files(&self, user: Json<'_>, name: Name<'_>) -> Option<Json<'_>> {
        // An object that the change deletes may still block a request, so the base is searched too.
        let Step { after, before, .. } = self.step;
        let chosen = if after.is_chosen_by(user, name) { after.find_for(user, name) } else { None };
        chosen.or_else(|| after.find(name)).or_else(|| before.find(name))
    }

    fn in_cluster(&self, name: Name<'_>, api_version: Option<&str>) -> Option<Json<'_>> {
        let live = self.step.after.surroundings.live?;
        match api_version {
            Some(_) if name.name.is_empty() => None,
            Some(_) => live.get_unlisted(&name.id(), api_version).found(),
            None => live.find(&name.id()),
        }
    }

    fn file_of(&self, object: Json<'_>) -> Option<&FileName> {
        let files = self.files.get_or_init(|| {
            let change = self.step.change;
            let manifests = change.staying().chain(change.deletes.iter().copied());
            let with_files = manifests.filter_map(|manifest| match &manifest.origin {
                Origin::Text(source, _) => Some((address_of(manifest.json()), &source.file)),
                Origin::Backup { .. } | Origin::Cluster => None,
            });
            with_files.collect()
        });
        files.get(&address_of(object)).copied()
    }

    fn may_be_named(&self, name: Name<'_>) -> bool {
        let tree = &self.step.after;
        let names =
            self.possible_names.get_or_init(|| PossibleNames::among(tree.manifests().map(|(it, _)| it)));
        // The cluster cannot be asked for a name that is yet to be filled in.
        tree.surroundings.live.is_some() && (is_unknown(name.namespace) || is_unknown(name.name))
            || names.include(name)
    }

    fn any_leaves_unknown(&self, like: Name<'_>, path: &str) -> bool {
        let mut searched = self.namespaces_with_unknown.borrow_mut();
        let namespaces =
            searched.entry([like.group, like.kind, path].map(str::to_owned)).or_insert_with(|| {
                let of_kind = self
                    .step
                    .after
                    .manifests()
                    .filter(|(it, _)| (it.group, it.kind) == (like.group, like.kind));
                of_kind.filter(|(_, it)| is_unknown_at(it.json(), path)).map(|(it, _)| it.namespace).collect()
            });
        namespaces.contains(like.namespace)
    }
}
