//! What is wrong with a ClusterClass's patches, over every Cluster that its variables allow.

use std::collections::BTreeMap;

use gotemplate::exact::{self, Datum};
use gotemplate::model::{Key, Model, Presence};
use gotemplate::{Checker, Condition, FaultKind, Inspection, Reach, Step};
use kit::json::Json;
use kit::text::quoted;
use serde_json::Value;

use crate::class::{DIALECT, Definition, Operation, Parsed, Patch, Source};
use crate::issue::{ENABLED_IF, TEMPLATE};
use crate::render::Run;
use crate::{
    Budget, Class, Issue, IssueKind, MAX_STEPS, Role, Site, Templates, builtins, cost, schema, variable_path,
    yaml,
};

const ROLES: [Role; 4] =
    [Role::Infrastructure, Role::ControlPlane, Role::MachineDeployment, Role::MachinePool];

/// Returns the issues in the order of the patches. For each expression, only issues of the gravest kind are kept.
pub fn inspect<'a>(class: &Class<'a>, templates: Templates<'_>) -> Vec<Issue<'a>> {
    let mut survey =
        Survey { class, issues: BTreeMap::new(), switches: BTreeMap::new(), budget: Budget::of(MAX_STEPS) };
    let variables: Vec<_> =
        class.variables.iter().map(|(name, it)| schema::key(name, *it, &mut survey.budget)).collect();
    if !class.is_whole || survey.budget.is_spent() {
        return vec![class.patches.last().map(|patch| patch.site).unwrap_or_default().out_of_steps()];
    }
    for role in ROLES {
        let builtin = Key::new("builtin", Presence::Certain, builtins::model(class, role));
        let model = Model::object(variables.iter().cloned().chain([builtin]).collect(), false);
        survey.check_role(role, Checker::of_model(DIALECT, &model));
    }
    class.patches.iter().for_each(|patch| survey.check_switch(patch));
    survey.check_paths(templates);
    survey.issues.into_values().flatten().collect()
}

/// A patch, its operation, and the field.
type Expression = (usize, Option<(usize, usize)>, &'static str);

struct Survey<'s, 'a> {
    class: &'s Class<'a>,
    issues: BTreeMap<Expression, Vec<Issue<'a>>>,
    /// For each patch and each role that it selects, whether it is enabled. `None` if that depends on the Cluster.
    switches: BTreeMap<(usize, Role), Option<bool>>,
    budget: Budget,
}

impl<'a> Survey<'_, 'a> {
    fn report(&mut self, issue: Issue<'a>) {
        self.budget.spend(cost::ISSUE);
        // Reaching a limit is always reported, since the check is incomplete whatever else it found.
        let field = if issue.kind == IssueKind::TooComplex { "" } else { issue.field };
        let known = self.issues.entry((issue.site.index, issue.site.operation, field)).or_default();
        known.retain(|other| other.kind <= issue.kind);
        if known.iter().all(|other| other.kind == issue.kind && other.message != issue.message) {
            known.push(issue);
        }
    }

    fn check_role(&mut self, role: Role, mut checker: Checker<'_>) {
        let slots: Vec<_> = self.class.slots.iter().filter(|slot| slot.role == role).collect();
        for patch in &self.class.patches {
            let selects = |it: &&Definition<'a>| {
                !self.budget.is_spent() && slots.iter().any(|slot| it.selects(slot, &mut self.budget))
            };
            let definitions: Vec<_> = patch.definitions.iter().filter(selects).collect();
            if !definitions.is_empty() {
                let condition = self.condition(patch, &mut checker);
                let is_on = match condition {
                    Condition::ALWAYS => Some(true),
                    Condition::NEVER => Some(false),
                    _ => None,
                };
                self.switches.insert((patch.site.index, role), is_on);
                if is_on != Some(false) {
                    for operation in definitions.iter().flat_map(|it| &it.operations) {
                        self.check_value(operation, condition, &mut checker);
                    }
                }
            }
            if checker.is_spent() || self.budget.is_spent() {
                self.switches.remove(&(patch.site.index, role));
                return self.report(patch.site.out_of_steps());
            }
        }
    }

    fn condition(&mut self, patch: &Patch<'a>, checker: &mut Checker<'_>) -> Condition {
        let Some(parsed) = &patch.enabled_if else { return Condition::ALWAYS };
        let Some(template) = self.parsed(patch.site, ENABLED_IF, parsed) else {
            return checker.unknown_condition();
        };
        let budget = &mut self.budget;
        let is_on =
            |output: &str| yaml::read(output, budget).map_or(Some(false), |value| yaml::as_switch(&value?));
        let (inspection, condition) = checker.inspect_switch(template, is_on);
        self.record(patch.site, ENABLED_IF, inspection);
        condition
    }

    fn check_value(&mut self, operation: &Operation<'a>, under: Condition, checker: &mut Checker<'_>) {
        let site = operation.site;
        match &operation.value {
            _ if !self.budget.spend(cost::INSPECTED_VALUE) || checker.is_spent() => {}
            Source::Template(parsed) => {
                if let Some(template) = self.parsed(site, TEMPLATE, parsed) {
                    self.record(site, TEMPLATE, checker.inspect(template, under));
                }
            }
            Source::Variable(path) => {
                self.budget.spend(path.len());
                // Cluster API's webhook already refuses a path that starts with an undeclared variable.
                if let Some(steps) = variable_path::steps(path)
                    && let Some(&(Step::Key(name) | Step::Either(name, _))) = steps.first()
                    && self.is_declared(name)
                    && let Some(reach) = checker.misses(steps, under)
                {
                    let kind = if reach == Reach::Always { IssueKind::Fails } else { IssueKind::MayFail };
                    self.report(variable_path::unset(site, kind, path));
                }
            }
            Source::Literal(json) => {
                if let Some(name) = self.variable_in_braces(*json) {
                    let message = format!("an action reads {}", quoted(name));
                    self.report(site.issue(IssueKind::TemplateInValue, "value", message));
                }
            }
            Source::None => {}
        }
    }

    /// A template that does not parse is passed over, since Cluster API's webhook refuses it.
    fn parsed<'p>(
        &mut self,
        site: Site<'a>,
        field: &'static str,
        parsed: &'p Parsed<'a>,
    ) -> Option<&'p gotemplate::syntax::Template<'a>> {
        if let Some(limit) = parsed.as_ref().err().filter(|fault| fault.kind == FaultKind::TooComplex) {
            self.report(site.fault(IssueKind::TooComplex, field, limit));
        }
        parsed.as_ref().ok()
    }

    fn record(&mut self, site: Site<'a>, field: &'static str, inspection: Inspection) {
        let kind = if inspection.always_fails { IssueKind::Fails } else { IssueKind::MayFail };
        inspection.faults.iter().for_each(|fault| self.report(site.fault(kind, field, fault)));
        inspection.notes.into_iter().for_each(|note| self.report(site.note(field, note)));
    }

    fn is_declared(&self, name: &str) -> bool {
        name == "builtin" || self.class.variables.contains_key(name)
    }

    /// The first variable that an action starts with. Other braces may be meant for cloud-init or Helm.
    fn variable_in_braces<'j>(&mut self, value: Json<'j>) -> Option<&'j str> {
        let source = Some(value.source())
            .filter(|source| self.budget.spend(source.len() / cost::BRACE_SEARCH_BYTES_PER_STEP))?;
        source.split("{{").skip(1).find_map(|action| {
            let path = action.trim_start_matches(['-', ' ', '$']).strip_prefix('.')?;
            path.split(|it: char| !it.is_alphanumeric() && it != '_')
                .next()
                .filter(|name| self.is_declared(name))
        })
    }

    fn check_switch(&mut self, patch: &Patch<'a>) {
        let Some(Ok(template)) = &patch.enabled_if else { return };
        let index = patch.site.index;
        let mut by_role =
            ROLES.iter().filter_map(|role| self.switches.get(&(index, *role)).copied()).peekable();
        if by_role.peek().is_none() || by_role.any(|is_on| is_on != Some(false)) {
            return;
        }
        let constant = exact::render(template, &Datum::Unknown, &mut self.budget).ok().and_then(|it| it.text);
        let issue = match constant.map(|text| yaml::read(&text, &mut self.budget)) {
            _ if self.budget.is_spent() => patch.site.out_of_steps(),
            Some(Ok(Some(Value::Bool(false)))) => return,
            Some(Err(problem)) => patch.site.not_yaml(ENABLED_IF, &problem),
            _ => patch.site.issue(IssueKind::NeverEnabled, ENABLED_IF, "cannot print a true".to_owned()),
        };
        self.report(issue);
    }

    /// Patches each template with no Cluster's values, so that only what is constant is known.
    fn check_paths(&mut self, templates: Templates<'_>) {
        for slot in &self.class.slots {
            let mut run = Run::new(slot, &Datum::Unknown, templates, &mut self.budget);
            run.apply(self.class, &mut |_, patch| {
                self.switches.get(&(patch.site.index, slot.role)).copied().flatten()
            });
            let issues = run.rendering.issues;
            issues
                .into_iter()
                .filter(|issue| issue.kind != IssueKind::PrintsNoValue)
                .for_each(|issue| self.report(issue));
            if self.budget.is_spent() {
                return;
            }
        }
    }
}
