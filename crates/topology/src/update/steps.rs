//! The operations that have to run on one template to tell whether an update makes any of them fail.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::reads::Reads;
use crate::class::{Operation, Patch, Source};
use crate::{Budget, Class, Slot, cost, document};

/// With more operations than this on one template, all are run, since comparing each pair would cost more.
const MAX_COMPARED: usize = 500;
pub(super) const PAIRS_PER_STEP: usize = 8;

/// One operation on a template, in the order in which they run.
#[derive(Clone, Copy)]
pub(super) struct Step<'c> {
    pub patch: &'c Patch<'c>,
    /// `None` for the call of an extension, which may change anything.
    pub operation: Option<&'c Operation<'c>>,
    /// Whether its value may fail in a new way, or a later step goes into that value.
    pub needs_value: bool,
    /// Whether a later step may go into its value.
    pub is_built_upon: bool,
    /// Whether this step neither affects the path of another step nor is affected by one.
    pub is_independent: bool,
    /// The step changes nothing outside this path.
    pub writes: &'c str,
    /// The step succeeds or fails depending on what exists along this path.
    requires: &'c str,
    is_selected: bool,
}

/// What sets a ClusterClass apart from another version of it, besides the text of its patches.
pub(super) struct Difference<'c> {
    pub other: &'c Class<'c>,
    pub variables: BTreeSet<&'c str>,
}

/// Selects the steps to run. If no [`Difference`] is given, it selects all of them.
pub(super) fn select<'c>(
    class: &'c Class<'c>,
    slot: &Slot<'_>,
    difference: Option<&Difference<'c>>,
    budget: &mut Budget,
) -> Vec<Step<'c>> {
    let mut steps = all(class, slot, budget);
    let is_small = steps.len() <= MAX_COMPARED;
    match difference.and_then(|it| Some((it, counterpart(it.other, slot, budget)?))) {
        Some((difference, other_slot)) => {
            select_changed(&mut steps, class, (slot, other_slot), difference, budget)
        }
        None => steps.iter_mut().for_each(Step::select_with_value),
    }
    if is_small {
        steps.iter_mut().for_each(|step| step.is_independent = true);
        select_prerequisites(&mut steps, budget);
    } else if steps.iter().any(|step| step.is_selected) {
        steps.iter_mut().for_each(Step::select_with_value);
    }
    steps.retain(|step| step.is_selected);
    steps
}

pub(super) fn all<'c>(class: &'c Class<'c>, slot: &Slot<'_>, budget: &mut Budget) -> Vec<Step<'c>> {
    let mut steps = Vec::new();
    for patch in &class.patches {
        if budget.is_spent() {
            break;
        }
        if patch.calls_generator {
            steps.push(Step::new(patch, None));
        }
        let operations = patch.definitions_for(slot, budget).into_iter().flat_map(|it| &it.operations);
        let affordable = operations.take_while(|operation| {
            budget.spend(cost::SELECTED_OPERATION + operation.path.len() / cost::PATH_BYTES_SELECTED_PER_STEP)
        });
        steps.extend(affordable.map(|operation| Step::new(patch, Some(operation))));
    }
    steps
}

/// The slot of the other version that has the same role and kind, though its template may differ.
fn counterpart<'c>(other: &'c Class<'c>, slot: &Slot<'_>, budget: &mut Budget) -> Option<&'c Slot<'c>> {
    budget.spend_on_search(other.slots.len());
    other.slots.iter().find(|it| Slot { name: slot.name, ..**it } == *slot)
}

/// Selects the steps that are new or get other data, and those whose path such a step or a removed one leads to.
fn select_changed<'c>(
    steps: &mut [Step<'c>],
    class: &Class<'_>,
    (slot, other_slot): (&Slot<'_>, &Slot<'_>),
    Difference { other, variables }: &Difference<'c>,
    budget: &mut Budget,
) {
    let others = all(other, other_slot, budget);
    let mut positions: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (position, step) in others.iter().enumerate().rev() {
        positions.entry(step.identity(budget)).or_default().push(position);
    }
    let changes_machines = class.control_plane_has_machines() != other.control_plane_has_machines();
    let gets_other_data = |reads: Reads<'_>| {
        reads.touches_any(variables)
            || changes_machines && reads.touches(&["builtin", "controlPlane", "machineTemplate"])
    };

    // Each path whose content may differ, and the first step for which it does.
    let mut changed_paths = Vec::new();
    if slot.name != other_slot.name {
        changed_paths.push(("", 0));
    }
    let (mut next_other, mut next_own) = (0, 0);
    for (index, step) in steps.iter_mut().enumerate() {
        let same = positions.get_mut(&step.identity(budget));
        let position = same.and_then(|same| std::iter::from_fn(|| same.pop()).find(|it| *it >= next_other));
        if let Some(position) = position {
            let removed = others.get(next_other..position).unwrap_or_default();
            changed_paths.extend(removed.iter().map(|it| (it.writes, next_own)));
            (next_other, next_own) = (position + 1, index + 1);
        }
        let may_get_other_data = changes_machines || !variables.is_empty();
        if position.is_none() || may_get_other_data && gets_other_data(step.reads(budget)) {
            step.select_with_value();
            changed_paths.push((step.writes, index + 1));
        }
    }
    changed_paths.extend(others.iter().skip(next_other).map(|it| (it.writes, next_own)));

    let is_small = steps.len().max(changed_paths.len()) <= MAX_COMPARED;
    for (index, step) in steps.iter_mut().enumerate().filter(|(_, step)| !step.is_selected) {
        let leads_to_it = |&(path, first): &(&str, usize)| first <= index && step.depends_on(path);
        step.is_selected = match is_small {
            true => {
                budget.spend(step.comparison_steps(changed_paths.len()))
                    && changed_paths.iter().any(leads_to_it)
            }
            false => !changed_paths.is_empty(),
        };
    }
}

/// Selects the earlier steps that make or remove what a selected one requires.
fn select_prerequisites(mut steps: &mut [Step<'_>], budget: &mut Budget) {
    while let Some((last, earlier)) = std::mem::take(&mut steps).split_last_mut() {
        if last.is_selected && budget.spend(last.comparison_steps(earlier.len())) {
            for step in earlier.iter_mut() {
                if !last.depends_on(step.writes) {
                    continue;
                }
                (step.is_selected, step.is_independent, last.is_independent) = (true, false, false);
                step.is_built_upon |= last.path().len() > step.writes.len();
                step.needs_value |= step.is_built_upon;
            }
        }
        steps = earlier;
    }
}

impl<'c> Step<'c> {
    fn new(patch: &'c Patch<'c>, operation: Option<&'c Operation<'c>>) -> Self {
        let (writes, requires) = match operation.filter(|it| document::is_followed(it.verb, it.path)) {
            Some(operation) => (written_by(operation.path), required_by(operation)),
            None => ("", ""),
        };
        Self {
            patch,
            operation,
            needs_value: false,
            is_built_upon: false,
            is_independent: false,
            writes,
            requires,
            is_selected: false,
        }
    }

    fn select_with_value(&mut self) {
        (self.is_selected, self.needs_value) = (true, true);
    }

    fn path(&self) -> &'c str {
        self.operation.map_or("", |operation| operation.path)
    }

    fn comparison_steps(&self, paths: usize) -> usize {
        paths * (1 + self.requires.len() / 256) / PAIRS_PER_STEP
    }

    /// Whether a change at this path can decide if the step finds what it requires.
    fn depends_on(&self, written: &str) -> bool {
        let below = self.requires.strip_prefix(written);
        below.is_some_and(|rest| rest.is_empty() || rest.starts_with('/') || written.ends_with('/'))
    }

    pub fn depends_on_step(&self, earlier: &Self) -> bool {
        self.depends_on(earlier.writes)
    }

    pub fn reads(&self, budget: &mut Budget) -> Reads<'c> {
        let mut reads = Reads::of_switch(self.patch, budget);
        if let Some(operation) = self.operation {
            reads.add_all(Reads::of_value(operation, budget));
        }
        reads
    }

    /// Returns a key that is equal for a step that both versions have. `None` if the budget does not allow the
    /// comparison.
    pub fn identity(&self, budget: &mut Budget) -> Option<[&'c str; 7]> {
        let (source, value) = match self.operation.map(|operation| &operation.value) {
            Some(Source::Literal(json)) => ("value", json.source()),
            Some(Source::Variable(path)) => ("variable", *path),
            Some(Source::Template(Ok(template))) => ("template", template.source),
            _ => ("", ""),
        };
        let (verb, switch) = (self.operation.map_or("", |it| it.verb), self.patch.json.text_at("enabledIf"));
        let extension = if self.operation.is_none() { self.patch.json.get("external").source() } else { "" };
        let identity = [self.patch.site.patch, switch, extension, verb, self.path(), source, value];
        budget
            .spend(
                cost::OPERATION_IDENTITY
                    + identity.iter().map(|part| part.len()).sum::<usize>() / cost::IDENTITY_BYTES_PER_STEP,
            )
            .then_some(identity)
    }
}

/// An operation on an item may shift the others, so it writes all that is in the list: a path that ends in `/`.
fn written_by(path: &str) -> &str {
    let mut end = 0;
    for token in path.split('/') {
        if token == "-" || token.parse::<i64>().is_ok() {
            return path.get(..end).unwrap_or_default();
        }
        end += token.len() + 1;
    }
    path
}

/// Adding a member, or an item at either end of a list, requires only the map or the list.
fn required_by<'c>(operation: &Operation<'c>) -> &'c str {
    match operation.path.rsplit_once('/') {
        Some((parent, last)) if operation.verb == "add" && (last == "0" || last.parse::<i64>().is_err()) => {
            parent
        }
        _ => operation.path,
    }
}
