//! The selected operations of one template, run once for each distinct set of values that they read.

use std::collections::BTreeSet;
use std::rc::Rc;

use gotemplate::exact::Datum;
use rustc_hash::FxHashMap;

use super::group::{Group, Grouping, Subject};
use super::reads::Reads;
use super::steps::Step;
use super::{Failure, Outcome};
use crate::builtins::BuiltinReads;
use crate::class::Source;
use crate::document::unknown;
use crate::render::Run;
use crate::{Budget, Class, Issue, IssueKind, Slot, Templates, cost};

pub(super) struct Plan<'c> {
    class: &'c Class<'c>,
    pub slot: Slot<'c>,
    steps: Vec<Planned<'c>>,
    pub grouping: Grouping<'c>,
    outcomes: FxHashMap<Group<'c>, Outcome<'c>>,
}

struct Planned<'c> {
    step: Step<'c>,
    /// Whether its `enabledIf` reads the Cluster's name or namespace.
    switch_reads_name: bool,
    value_reads_name: bool,
    /// Whether the operation's path is known to exist for every Cluster.
    finds_path: bool,
}

impl<'c> Plan<'c> {
    pub fn new(class: &'c Class<'c>, slot: Slot<'c>, selected: Vec<Step<'c>>, budget: &mut Budget) -> Self {
        let (mut all, mut steps) = (Reads::default(), Vec::new());
        for step in selected {
            let switch = Reads::of_switch(step.patch, budget);
            let value = match step.operation {
                Some(operation) if step.needs_value => Reads::of_value(operation, budget),
                _ => Reads::default(),
            };
            let [switch_reads_name, value_reads_name] =
                [&switch, &value].map(|it| BuiltinReads::has_names(&|path| it.touches(path)));
            steps.push(Planned { step, switch_reads_name, value_reads_name, finds_path: false });
            all.add_all(switch);
            all.add_all(value);
        }
        Self { class, slot, steps, grouping: Grouping::by(all, &[slot.role]), outcomes: FxHashMap::default() }
    }

    /// `changed` are the variables that the other version of the ClusterClass defines differently. The second part of
    /// the answer says whether the outcome holds for the subject's whole group.
    pub fn outcome(
        &mut self,
        subject: &Subject<'_, 'c>,
        changed: &BTreeSet<&str>,
        templates: Templates<'_>,
        budget: &mut Budget,
    ) -> (Outcome<'c>, bool) {
        let group = self.grouping.group_of(subject, budget);
        if let Some(outcome) = self.outcomes.get(&group) {
            return (outcome.clone(), true);
        }
        // Running out of budget is cached too, so that one costly group does not use up the budget of the others.
        let has_steps = !budget.is_spent();
        let (data, is_typical) = self.grouping.data(self.class, self.slot.role, subject, budget);
        let outcome = self.run(&data, changed, templates, budget);
        if is_typical && has_steps {
            self.outcomes.insert(group, outcome.clone());
        }
        (outcome, is_typical && has_steps)
    }

    fn run(
        &mut self,
        data: &Datum,
        changed: &BTreeSet<&str>,
        templates: Templates<'_>,
        budget: &mut Budget,
    ) -> Outcome<'c> {
        let (mut outcome, mut failed) = (Outcome::default(), Vec::new());
        let mut run = Run::new(&self.slot, data, templates, budget);
        let mut switch = None;
        for (index, planned) in self.steps.iter_mut().enumerate() {
            let step = planned.step;
            let Some(operation) = step.operation else {
                run.forget_document();
                continue;
            };
            let is_on = match switch {
                Some((patch, is_on)) if patch == step.patch.site.index => is_on,
                _ => run.is_enabled(step.patch),
            };
            switch = Some((step.patch.site.index, is_on));
            outcome.depends_on_name |= planned.switch_reads_name && is_on.is_none();
            let is_needed =
                step.is_built_upon || step.needs_value && !matches!(operation.value, Source::Literal(_));
            let mut value = None;
            if is_on == Some(true) && is_needed {
                run.rendering.is_complete = true;
                value = Some(run.value(operation));
                let is_open = step.is_built_upon || !run.rendering.is_complete;
                outcome.depends_on_name |= planned.value_reads_name && is_open;
            }
            if is_on != Some(false) && !planned.finds_path {
                let is_found = run.place(operation, value.unwrap_or_else(unknown), is_on.is_some());
                planned.finds_path = is_found && step.is_independent;
            }
            for issue in run.rendering.issues.drain(..) {
                outcome.is_partial |= issue.kind == IssueKind::TooComplex;
                if issue.is_failure() {
                    failed.push((index, issue));
                }
            }
        }
        for (index, issue) in failed {
            let reads_changed_variable = self.rests_on(changed, index, &issue, budget);
            outcome.add(&Rc::new(Failure { issue, reads_changed_variable }));
        }
        outcome.is_partial |= budget.is_spent();
        outcome
    }

    /// Whether one of the variables is read by the failing patch, or by a step that decides whether its path exists.
    fn rests_on(
        &self,
        variables: &BTreeSet<&str>,
        index: usize,
        issue: &Issue<'_>,
        budget: &mut Budget,
    ) -> bool {
        if variables.is_empty() {
            return false;
        }
        let Some(Planned { step: failing, .. }) = self.steps.get(index) else { return false };
        let mut reads = Reads::of_switch(failing.patch, budget);
        for operation in failing.patch.definitions.iter().flat_map(|it| &it.operations) {
            if budget.spend(cost::TRACED_OPERATION) {
                reads.add_all(Reads::of_value(operation, budget));
            }
        }
        for Planned { step: earlier, .. } in
            self.steps.iter().take(if issue.is_about_path() { index } else { 0 })
        {
            if budget.spend(cost::TRACED_OPERATION) && failing.depends_on_step(earlier) {
                reads.add_all(earlier.reads(budget));
            }
        }
        budget.is_spent() || reads.touches_any(variables)
    }
}
