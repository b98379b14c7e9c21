//! Tries an update of a ClusterClass on many Clusters, at a cost that follows how much they differ.
//!
//! Only the operations that the update can make fail are run, with those that they depend on. Clusters that give these
//! the same values form a group, and each group is tried once.

mod comparison;
mod edits;
mod group;
mod plan;
mod reads;
mod rolling;
mod rollout;
mod steps;
mod variables;

use std::collections::BTreeSet;
use std::rc::Rc;

use kit::json::Json;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::comparison::{Change, Content};
use self::group::{Given, Group, Grouping, Subject};
use self::plan::Plan;
use self::reads::Reads;
pub use self::rollout::{Roll, Rollout};
use self::steps::Difference;
use crate::{Budget, Class, Cluster, Issue, Refusal, Role, Templates, cluster, cost, values};

/// Some or all of a ClusterClass's operations, and what they gave for the Clusters so far.
pub struct Trial<'c> {
    class: &'c Class<'c>,
    plans: Vec<Plan<'c>>,
    /// Groups Clusters by everything that any plan reads. That is done once for a Cluster, and mostly saves each plan
    /// from grouping it again.
    grouping: Grouping<'c>,
    groups: FxHashMap<Group<'c>, FxHashMap<Target<'c>, Outcome<'c>>>,
    /// The variables whose values are validated against their schemas. `None` if no Cluster needs validating.
    variables: Option<BTreeSet<&'c str>>,
    changed: BTreeSet<&'c str>,
    /// The values that are known to be valid, each as the variable's name and the value's text.
    fitting: FxHashSet<(&'c str, &'c str)>,
    /// Whether the ClusterClass is too large for all its templates to be tried.
    pub is_partial: bool,
}

/// A plan's position, and the overrides and builtins that a control plane or pool gives it.
type Target<'c> = (usize, &'c str, [&'c str; 2]);

#[derive(Clone, Default)]
pub struct Outcome<'c> {
    /// Why Cluster API would refuse the Cluster's variables.
    pub refusal: Option<Refusal<'c>>,
    /// The first failure of each sort.
    pub failures: Vec<Rc<Failure<'c>>>,
    /// Whether a Cluster that was tried without its name and namespace could have more failures with them.
    pub depends_on_name: bool,
    /// Whether a limit was reached, so that more could fail.
    pub is_partial: bool,
}

pub struct Failure<'c> {
    pub issue: Issue<'c>,
    /// Whether the failure may depend on a variable that the other version of the ClusterClass defines differently, or
    /// lacks.
    pub reads_changed_variable: bool,
}

impl<'c> Outcome<'c> {
    pub fn fails(&self) -> bool {
        self.refusal.is_some() || !self.failures.is_empty()
    }

    fn include(&mut self, other: &Self) {
        other.failures.iter().for_each(|failure| self.add(failure));
        self.depends_on_name |= other.depends_on_name;
        self.is_partial |= other.is_partial;
    }

    fn add(&mut self, failure: &Rc<Failure<'c>>) {
        let sort = |it: &Failure<'c>| {
            (it.reads_changed_variable, it.issue.lacking.map(|slot| (slot.kind, slot.name)))
        };
        if self.failures.iter().all(|known| sort(known) != sort(failure)) {
            self.failures.push(failure.clone());
        }
    }
}

impl<'c> Trial<'c> {
    pub fn of_everything(class: &'c Class<'c>, budget: &mut Budget) -> Self {
        let mut variables = BTreeSet::new();
        variables.extend(class.variables.keys());
        Self { variables: Some(variables), ..Self::new(class, None, budget) }
    }

    /// Finds each failure that a Cluster has under `class`, if it has none under `other`.
    pub fn of_difference(class: &'c Class<'c>, other: &'c Class<'c>, budget: &mut Budget) -> Self {
        let difference = Difference { other, variables: variables::changed(class, other) };
        let trial = Self::new(class, Some(&difference), budget);
        let changed = difference.variables;
        let may_refuse = !changed.is_empty() || class.has_external_patch != other.has_external_patch;
        Self { variables: may_refuse.then(|| changed.clone()), changed, ..trial }
    }

    fn new(class: &'c Class<'c>, difference: Option<&Difference<'c>>, budget: &mut Budget) -> Self {
        let (mut plans, mut reads) = (Vec::new(), Reads::default());
        let slots = if class.is_whole { &class.slots[..] } else { &[] };
        for slot in slots {
            let steps = steps::select(class, slot, difference, budget);
            let plan = (!steps.is_empty()).then(|| Plan::new(class, *slot, steps, budget));
            if budget.is_spent() {
                break;
            }
            plan.iter().for_each(|plan| reads.add_all(plan.grouping.reads.clone()));
            plans.extend(plan);
        }
        let is_partial = !class.is_whole || budget.is_spent();
        let grouping = Grouping::by(reads, &[Role::ControlPlane, Role::MachineDeployment, Role::MachinePool]);
        let (groups, changed, fitting) = Default::default();
        Self { class, plans, grouping, groups, variables: None, changed, fitting, is_partial }
    }

    /// Whether the trial has nothing to check, so that no Cluster can fail it.
    pub fn is_empty(&self) -> bool {
        self.plans.is_empty() && self.variables.is_none() && !self.is_partial
    }

    /// A Cluster whose variables are still placeholders has no failures.
    pub fn run(
        &mut self,
        cluster: Cluster<'c>,
        templates: Templates<'_>,
        budget: &mut Budget,
    ) -> Outcome<'c> {
        let mut outcome = Outcome { is_partial: self.is_partial, ..Outcome::default() };
        let topology = cluster.spec.get("topology");
        let Some(variables) = Given::read(topology.get("variables"), budget) else { return outcome };
        if !self.class.is_whole {
            return outcome;
        }
        outcome.refusal = self.refusal(&variables, budget).or_else(|| self.missing(&variables, budget));
        let as_a_whole =
            Subject { cluster, entry: Json::MISSING, variables: &variables, overrides: &Given::none() };
        let group = self.grouping.group_of(&as_a_whole, budget);
        let mut known = self.groups.remove(&group).unwrap_or_default();
        for (role, entry) in cluster::entries(topology) {
            if !budget.spend(cost::TOPOLOGY_ENTRY + self.plans.len() / cost::PLANS_PER_STEP) {
                break;
            }
            let Some(overrides) = Given::read(cluster::overrides(entry), budget) else { continue };
            outcome.refusal = outcome.refusal.or_else(|| self.refusal(&overrides, budget));
            let subject = Subject { cluster, entry, variables: &variables, overrides: &overrides };
            let place = (role, entry.text_at("class"));
            for (index, plan) in self.plans.iter_mut().enumerate() {
                if (plan.slot.role, plan.slot.worker_class) != place {
                    continue;
                }
                let target = (index, overrides.list.source(), plan.grouping.builtins.inputs_of_entry(entry));
                budget.spend(cost::OUTCOME_LOOK_UP + target.1.len() / cost::BYTES_HASHED_PER_STEP);
                if let Some(own) = known.get(&target) {
                    outcome.include(own);
                    continue;
                }
                let (own, is_typical) = plan.outcome(&subject, &self.changed, templates, budget);
                outcome.include(&own);
                if is_typical {
                    known.insert(target, own);
                }
            }
        }
        self.groups.insert(group, known);
        // Whether a variable is missing is not known if some were left unread.
        if budget.is_spent() {
            (outcome.refusal, outcome.is_partial) = (None, true);
        }
        outcome
    }

    /// The first value in the list that the ClusterClass refuses.
    fn refusal(&mut self, given: &Given<'c>, budget: &mut Budget) -> Option<Refusal<'c>> {
        self.variables.as_ref()?;
        values::entries(given.list)?.find_map(|(name, value)| match self.class.variables.contains_key(name) {
            _ if !budget.spend(cost::DECLARATION_LOOK_UP) => None,
            true if self.variables.as_ref()?.contains(name) => self.misfit(name, Some(value), budget),
            false if !self.class.has_external_patch => Some(Refusal::Undeclared(name)),
            _ => None,
        })
    }

    fn missing(&mut self, given: &Given<'c>, budget: &mut Budget) -> Option<Refusal<'c>> {
        let names =
            self.variables.iter().flatten().copied().take_while(|_| budget.spend(cost::VARIABLE_NAME));
        let unset: Vec<_> = names.filter(|name| !given.by_name.contains_key(name)).collect();
        unset.into_iter().find_map(|name| self.misfit(name, None, budget))
    }

    fn misfit(&mut self, name: &'c str, value: Option<Json<'c>>, budget: &mut Budget) -> Option<Refusal<'c>> {
        let key = (name, value.map_or("", Json::source));
        if !budget.spend(cost::FIT_LOOK_UP + key.1.len() / cost::BYTES_HASHED_PER_STEP)
            || self.fitting.contains(&key)
        {
            return None;
        }
        let refusal = values::of_variable(name, self.class.variables.get(name)?, value, budget).err();
        if refusal.is_none() && !budget.is_spent() {
            self.fitting.insert(key);
        }
        refusal
    }
}
