//! One template under two versions of a ClusterClass, compared once for each distinct set of values that its patches
//! read.

use std::collections::BTreeSet;
use std::rc::Rc;

use kit::json::Json;
use kit::split_api_version;
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::edits::{self, Placed, Version};
use super::group::{Group, Grouping, Subject};
use super::reads::Reads;
use super::rolling;
use crate::document::{Document, unknown};
use crate::render::Run;
use crate::{Budget, Issue, Site, Slot, Templates, cost};

/// A change to a ClusterClass that replaces machines.
pub enum Change<'c> {
    /// The update names a different template.
    Reference { old: Slot<'c>, new: Slot<'c>, content: Content },
    /// The update edits operations, or variables that they read. The fields hold the first such operation in each
    /// version.
    Operations { old: Option<Site<'c>>, new: Option<Site<'c>> },
    /// The update changes the failure domain of the worker class at this position.
    FailureDomain(usize),
}

/// How a template compares with the one that it replaces.
pub enum Content {
    /// One of the two templates is not available, so they are assumed to differ.
    Unseen,
    OfAnotherKind,
    /// The templates differ at this JSON pointer.
    DiffersAt(String),
}

pub(super) struct Comparison<'c> {
    pub change: Rc<Change<'c>>,
    /// What the first stage reads.
    pub reads: Rc<Reads<'c>>,
    versions: [Version<'c>; 2],
    /// The first stage runs only the edited steps. They read little, and if both versions agree, nothing else need run.
    edited: Option<Stage<'c>>,
    /// The second stage adds the steps that the change may build on or be overwritten by. `None` if no patch can undo
    /// it.
    patched: Option<(Stage<'c>, Bases)>,
}

/// Some steps of both versions, and for each group of Clusters so far whether the results differ.
struct Stage<'c> {
    steps: [Vec<Placed<'c>>; 2],
    grouping: Grouping<'c>,
    answers: FxHashMap<Group<'c>, bool>,
}

/// The templates before they are patched.
struct Bases {
    documents: [Document; 2],
    /// The cost of a copy of both.
    steps: usize,
}

/// An operation that runs for a subject.
#[derive(PartialEq)]
struct Applied<'c> {
    place: usize,
    verb: &'c str,
    path: &'c str,
    value: Value,
    is_sure: bool,
}

impl<'c> Comparison<'c> {
    /// `None` if the update is not known to change the template for any Cluster.
    pub fn new(
        versions: [Version<'c>; 2],
        variables: &BTreeSet<&str>,
        templates: Templates<'_>,
        budget: &mut Budget,
    ) -> Option<Self> {
        let [old, new] = versions.map(|it| it.slot);
        let for_all = |content| {
            let change = Rc::new(Change::Reference { old, new, content });
            Self { change, reads: Rc::default(), versions, edited: None, patched: None }
        };
        let kind = |slot: Slot<'c>| (split_api_version(slot.api_version).0, slot.kind);
        if kind(old) != kind(new) {
            return Some(for_all(Content::OfAnotherKind));
        }
        let Some(in_templates) = differences_of_templates([old, new], templates, budget) else {
            return Some(for_all(Content::Unseen));
        };
        let content = in_templates.first().cloned().map(Content::DiffersAt);
        // The paths of one version say nothing about another's, and Cluster API converts between them.
        if old.api_version != new.api_version {
            return content.map(for_all);
        }

        let mut steps = edits::align(versions, variables, budget);
        // The effect of a runtime extension is unknown. One that both versions call is assumed not to undo the change.
        let calls = || steps.iter().flatten().filter(|it| it.step.operation.is_none());
        let has_extension = calls().next().is_some();
        if calls().any(|it| it.is_edited) {
            return content.map(for_all);
        }
        steps.iter_mut().for_each(|steps| steps.retain(|it| it.step.operation.is_some()));
        let edited =
            steps.each_ref().map(|steps| Vec::from_iter(steps.iter().copied().filter(|it| it.is_edited)));
        let first = edited.each_ref().map(|steps| Some(steps.first()?.step.operation?.site));
        if content.is_none() && first == [None, None] {
            return None;
        }
        let stored =
            [old, new].map(|slot| templates(&slot).filter(|it| it.text_at("apiVersion") == slot.api_version));
        let change = Rc::new(match (content, first) {
            (Some(content), _) if stored.iter().any(Option::is_none) => return Some(for_all(content)),
            (Some(content), _) => Change::Reference { old, new, content },
            (None, [old, new]) => Change::Operations { old, new },
        });

        let written = edited.iter().flatten().map(|it| it.step.writes);
        let paths = Vec::from_iter(written.chain(in_templates.iter().map(String::as_str)));
        let patched = Stage::new(steps.map(|steps| edits::bearing_on(&steps, &paths, budget)), &new, budget);
        let bases = Bases::new(stored, &patched, has_extension, budget);
        let edited = in_templates.is_empty().then(|| Stage::new(edited, &new, budget));
        let reads = Rc::new(edited.as_ref().unwrap_or(&patched).grouping.reads.clone());
        Some(Self { change, reads, versions, edited, patched: Some((patched, bases)) })
    }

    pub fn differs_for(&mut self, subject: &Subject<'_, 'c>, budget: &mut Budget) -> bool {
        let Self { versions, edited, patched, .. } = self;
        let [_, Version { slot, .. }] = *versions;
        edited
            .as_mut()
            .is_none_or(|stage| stage.answer(versions, subject, budget, &|[old, new], _| old != new))
            && patched.as_mut().is_none_or(|(stage, bases)| {
                stage.answer(versions, subject, budget, &|operations, budget| {
                    let specs = bases.patched(operations, budget);
                    specs.is_some_and(|specs| !rolling::differences(&slot, &specs, budget).is_empty())
                })
            })
    }
}

/// Returns `None` unless both templates are available in the same API version.
fn differences_of_templates(
    slots: [Slot<'_>; 2],
    templates: Templates<'_>,
    budget: &mut Budget,
) -> Option<Vec<String>> {
    let [old, new] = slots;
    if old.name == new.name {
        return Some(Vec::new());
    }
    let stored = [templates(&old)?, templates(&new)?];
    let [one, other] = stored.map(|it| it.text_at("apiVersion"));
    let specs = stored.map(|it| Document::read(it, budget).into_spec());
    (one == other).then(|| rolling::differences(&new, &specs, budget))
}

type Judge<'j, 'c> = &'j dyn Fn([Vec<Applied<'c>>; 2], &mut Budget) -> bool;

impl<'c> Stage<'c> {
    fn new(steps: [Vec<Placed<'c>>; 2], slot: &Slot<'_>, budget: &mut Budget) -> Self {
        let mut reads = Reads::default();
        steps.iter().flatten().for_each(|it| reads.add_all(it.step.reads(budget)));
        Self { steps, grouping: Grouping::by(reads, &[slot.role]), answers: FxHashMap::default() }
    }

    /// A subject for which a step fails gets no new machines, since the topology controller stops.
    fn answer(
        &mut self,
        [old, new]: &[Version<'c>; 2],
        subject: &Subject<'_, 'c>,
        budget: &mut Budget,
        differ: Judge<'_, 'c>,
    ) -> bool {
        let group = self.grouping.group_of(subject, budget);
        if let Some(answer) = self.answers.get(&group) {
            return *answer;
        }
        let [old_steps, new_steps] = &self.steps;
        budget.spend(cost::COMPARED_OPERATION * (old_steps.len() + new_steps.len()));
        let mut is_typical = true;
        let operations = [(old, old_steps), (new, new_steps)].map(|(version, steps)| {
            let (data, holds_for_group) =
                self.grouping.data(version.class, version.slot.role, subject, budget);
            is_typical &= holds_for_group;
            run(steps, Run::new(&version.slot, &data, &|_| None, budget))
        });
        let answer = match operations {
            [Some(old), Some(new)] => differ([old, new], budget) && !budget.is_spent(),
            _ => false,
        };
        if is_typical && !budget.is_spent() {
            self.answers.insert(group, answer);
        }
        answer
    }
}

/// `None` if a step fails.
fn run<'c>(steps: &[Placed<'c>], mut run: Run<'_, 'c, '_>) -> Option<Vec<Applied<'c>>> {
    let (mut applied, mut switch) = (Vec::new(), None);
    for Placed { step, place, .. } in steps {
        let is_on = match switch {
            Some((patch, is_on)) if patch == step.patch.site.index => is_on,
            _ => run.is_enabled(step.patch),
        };
        switch = Some((step.patch.site.index, is_on));
        if is_on == Some(false) {
            continue;
        }
        let Some(operation) = step.operation else { continue };
        let is_sure = is_on.is_some();
        let value = if is_sure { run.value(operation) } else { unknown() };
        applied.push(Applied { place: *place, verb: operation.verb, path: operation.path, value, is_sure });
    }
    (!run.rendering.issues.iter().any(Issue::is_failure)).then_some(applied)
}

impl Bases {
    /// A template is known in full only as the API server holds it, and only if no extension may add to it.
    fn new(
        stored: [Option<Json<'_>>; 2],
        stage: &Stage<'_>,
        has_extension: bool,
        budget: &mut Budget,
    ) -> Self {
        let before = budget.left();
        let documents = stored.map(|template| {
            let mut document = Document::read(template.unwrap_or(Json::MISSING), budget);
            let is_known = document.is_stored && !has_extension;
            for operation in stage.steps.iter().flatten().filter_map(|it| it.step.operation) {
                if !is_known
                    && budget
                        .spend(cost::ROOM_FOR_OPERATION + cost::ROOM_FOR_PATH_BYTE * operation.path.len())
                {
                    document.make_room(operation.verb, operation.path);
                }
            }
            document
        });
        Self { documents, steps: (before - budget.left()) / 4 }
    }

    /// Each template's `spec`. `None` if a path is missing, at which the topology controller stops.
    fn patched(&self, [old, new]: [Vec<Applied<'_>>; 2], budget: &mut Budget) -> Option<[Value; 2]> {
        budget.spend(self.steps).then_some(())?;
        let mut patch = |mut document: Document, operations: Vec<Applied<'_>>| {
            for Applied { verb, path, value, is_sure, .. } in operations {
                budget
                    .spend(cost::APPLIED_OPERATION + path.len() / cost::PATH_BYTES_FOLLOWED_PER_STEP)
                    .then_some(())?;
                document.apply(verb, path, value, is_sure).ok()?;
            }
            Some(document.into_spec())
        };
        let [old_base, new_base] = self.documents.clone();
        Some([patch(old_base, old)?, patch(new_base, new)?])
    }
}
