//! Applies a ClusterClass's patches to one template.

use gotemplate::FaultKind;
use gotemplate::exact::{self, Datum};
use kit::json::Json;
use kit::text::{quoted, shown};
use kit::unfilled::has_braced_variable;
use serde_json::Value;

use crate::class::{Operation, Parsed, Patch, Source};
use crate::document::{self, Document, unknown};
use crate::issue::{ENABLED_IF, PATH, TEMPLATE};
use crate::{Budget, Class, Issue, IssueKind, Site, Slot, Target, cost, variable_path, yaml};

/// Finds the template that a slot names, in whichever API version is available.
pub type Templates<'t> = &'t dyn Fn(&Slot<'_>) -> Option<Json<'t>>;

pub struct Rendering<'a> {
    document: Option<Document>,
    pub issues: Vec<Issue<'a>>,
    /// Whether every Go template ran to its end and gave YAML, so that none fails for a value that was unknown.
    pub is_complete: bool,
}

/// Rendering goes on after a failure, so that fixing one fault does not make an older one look new.
pub fn render<'a>(
    class: &Class<'a>,
    target: &Target<'a>,
    templates: Templates<'_>,
    budget: &mut Budget,
) -> Rendering<'a> {
    let mut run = Run::new(&target.slot, &target.data, templates, budget);
    run.apply(class, &mut |run, patch| run.is_enabled(patch));
    run.rendering
}

impl Rendering<'_> {
    /// The patched template's `spec`, with [`UNKNOWN`](crate::UNKNOWN) in it.
    pub fn into_spec(self, slot: &Slot<'_>, templates: Templates<'_>) -> Value {
        self.document.unwrap_or_else(|| load(slot, templates, &mut Budget::of(usize::MAX))).into_spec()
    }
}

fn load(slot: &Slot<'_>, templates: Templates<'_>, budget: &mut Budget) -> Document {
    let template = templates(slot).filter(|template| template.text_at("apiVersion") == slot.api_version);
    template.map_or_else(Document::unknown, |template| Document::read(template, budget))
}

pub(crate) struct Run<'r, 'a, 't> {
    slot: &'r Slot<'a>,
    data: &'r Datum,
    templates: Templates<'t>,
    budget: &'r mut Budget,
    pub rendering: Rendering<'a>,
}

impl<'r, 'a, 't> Run<'r, 'a, 't> {
    pub fn new(
        slot: &'r Slot<'a>,
        data: &'r Datum,
        templates: Templates<'t>,
        budget: &'r mut Budget,
    ) -> Self {
        let rendering = Rendering { document: None, issues: Vec::new(), is_complete: true };
        Self { slot, data, templates, budget, rendering }
    }

    /// `is_enabled` gives `None` if that is not known.
    pub fn apply(
        &mut self,
        class: &Class<'a>,
        is_enabled: &mut dyn FnMut(&mut Self, &Patch<'a>) -> Option<bool>,
    ) {
        for patch in &class.patches {
            if patch.calls_generator {
                self.forget_document();
            }
            let definitions = patch.definitions_for(self.slot, self.budget);
            let is_on = if definitions.is_empty() { Some(false) } else { is_enabled(self, patch) };
            if is_on != Some(false) {
                let operations = definitions.into_iter().flat_map(|definition| &definition.operations);
                operations.for_each(|operation| self.run(operation, is_on.is_some()));
            }
            if self.budget.is_spent() {
                (self.rendering.document, self.rendering.is_complete) = (Some(Document::unknown()), false);
                return self.rendering.issues.push(patch.site.out_of_steps());
            }
        }
    }

    /// An extension may change the template in any way.
    pub fn forget_document(&mut self) {
        self.rendering.document = Some(Document::unknown());
    }

    pub fn is_enabled(&mut self, patch: &Patch<'a>) -> Option<bool> {
        let Some(switch) = &patch.enabled_if else { return Some(true) };
        let is_on = yaml::as_switch(&self.output(patch.site, ENABLED_IF, switch));
        self.rendering.is_complete &= is_on.is_some();
        is_on
    }

    fn run(&mut self, operation: &Operation<'a>, is_sure: bool) {
        let value = if is_sure && !self.budget.is_spent() { self.value(operation) } else { unknown() };
        self.place(operation, value, is_sure);
    }

    /// Runs the operation with this value in place of its own. Returns whether the template had its path.
    pub fn place(&mut self, operation: &Operation<'a>, value: Value, is_sure: bool) -> bool {
        let Operation { site, verb, path, .. } = *operation;
        if !self.budget.spend(cost::APPLIED_OPERATION + path.len() / cost::PATH_BYTES_FOLLOWED_PER_STEP) {
            return false;
        }
        let document =
            self.rendering.document.get_or_insert_with(|| load(self.slot, self.templates, self.budget));
        if let Err(missing) = document.apply(verb, path, value, is_sure) {
            let kind =
                if is_sure && document.is_stored { IssueKind::PathMissing } else { IssueKind::MayFail };
            let lacking = if missing == path { "it".into() } else { quoted(missing) };
            let message = format!(
                "cannot {verb} {}, since the {} lacks {lacking}",
                quoted(path),
                shown(self.slot.kind)
            );
            self.budget.spend(cost::ISSUE);
            self.rendering.issues.push(Issue {
                lacking: Some(*self.slot),
                missing_path: Some(path),
                ..site.issue(kind, PATH, message)
            });
            return false;
        }
        !self.budget.is_spent()
    }

    pub fn value(&mut self, operation: &Operation<'a>) -> Value {
        match &operation.value {
            Source::None => unknown(),
            Source::Literal(json) => document::literal(*json, self.budget),
            Source::Template(template) => self.output(operation.site, TEMPLATE, template),
            Source::Variable(path) => {
                self.budget.spend(cost::VARIABLE_LOOK_UP + path.len() / cost::PATH_BYTES_FOLLOWED_PER_STEP);
                let found = variable_path::look_up(self.data, path);
                found.map(|datum| document::value_of(&datum, self.budget)).unwrap_or_else(|| {
                    self.fail(variable_path::unset(operation.site, IssueKind::Fails, path))
                })
            }
        }
    }

    fn output(&mut self, site: Site<'a>, field: &'static str, template: &Parsed<'_>) -> Value {
        let rendered = match template.as_ref().map(|template| exact::render(template, self.data, self.budget))
        {
            Ok(Ok(rendered)) => rendered,
            Ok(Err(fault)) => return self.fail(site.fault(IssueKind::Fails, field, &fault)),
            Err(fault) if fault.kind == FaultKind::TooComplex => {
                return self.fail(site.fault(IssueKind::TooComplex, field, fault));
            }
            // Cluster API's webhook already refuses a template that does not parse.
            Err(_) => exact::Rendered::default(),
        };
        if field == TEMPLATE {
            self.rendering.issues.extend(rendered.notes.into_iter().map(|note| site.note(field, note)));
        }
        match rendered.text.as_ref().map_or(Ok(None), |text| yaml::read(text, self.budget)) {
            Ok(value) => {
                self.rendering.is_complete &= value.is_some();
                value.unwrap_or_else(unknown)
            }
            Err(problem) => {
                let has_unfilled_output = rendered.text.as_deref().is_some_and(has_braced_variable);
                self.fail(Issue { has_unfilled_output, ..site.not_yaml(field, &problem) })
            }
        }
    }

    fn fail(&mut self, issue: Issue<'a>) -> Value {
        self.budget.spend(cost::ISSUE);
        self.rendering.is_complete = false;
        self.rendering.issues.push(issue);
        unknown()
    }
}
