//! Finds the Clusters whose machines an update of a ClusterClass replaces.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use kit::json::Json;
use kit::unfilled::is_unknown;
use rustc_hash::FxHashMap;

use super::comparison::{Change, Comparison};
use super::edits::Version;
use super::group::{Given, Subject};
use super::reads::Reads;
use super::{rolling, variables};
use crate::slot::POOLS;
use crate::{Budget, Class, Cluster, Part, Role, Slot, Templates, cluster, cost};

/// A control plane or a worker class.
type Place<'c> = (Role, &'c str);

pub struct Rollout<'c> {
    old: &'c Class<'c>,
    new: &'c Class<'c>,
    /// The variables that the two versions of the ClusterClass define differently.
    variables: BTreeSet<&'c str>,
    /// The control plane and the worker classes that both versions have. An added or removed worker class has no
    /// machines.
    places: BTreeMap<Place<'c>, Machines<'c>>,
    /// Whether some template took too much work to compare, so that a rollout may go undetected.
    pub is_partial: bool,
}

/// What the machines of one control plane or worker class are made from.
#[derive(Default)]
struct Machines<'c> {
    /// A template is looked up and compared only once a Cluster turns out to use it.
    uncompared: Vec<[Slot<'c>; 2]>,
    comparisons: Vec<Comparison<'c>>,
    /// The worker class. It is a missing value unless these machines belong to a MachineDeployment.
    worker_class: Option<Json<'c>>,
    /// Set if the worker class has a different failure domain than before.
    moved: Option<Rc<Change<'c>>>,
}

/// The first control plane or pool of a Cluster that gets new machines.
pub struct Roll<'c> {
    pub role: Role,
    /// The pool's name in the Cluster's topology. It is empty for the control plane.
    pub pool: &'c str,
    pub change: Rc<Change<'c>>,
    /// Its position among the Cluster's pools of that role.
    position: usize,
    reads: Rc<Reads<'c>>,
}

impl<'c> Rollout<'c> {
    /// `None` if the update cannot replace any Cluster's machines, or if a ClusterClass is too large to tell.
    pub fn of(new: &'c Class<'c>, old: &'c Class<'c>) -> Option<Self> {
        if !new.is_whole || !old.is_whole {
            return None;
        }
        let variables = variables::changed(new, old);
        let may_patch_differently =
            !variables.is_empty() || !old.spec.get("patches").equals(new.spec.get("patches"));
        let key = |slot: &Slot<'c>| -> (Place<'c>, Part) { ((slot.role, slot.worker_class), slot.part) };
        let mut old_slots = BTreeMap::new();
        old_slots.extend(old.slots.iter().map(|slot| (key(slot), *slot)));
        let mut places: BTreeMap<_, Machines<'c>> = BTreeMap::new();
        for slot in new.slots.iter().filter(|slot| rolling::makes_machines(new, slot)) {
            let Some(before) = old_slots.get(&key(slot)) else { continue };
            let machines = places.entry((slot.role, slot.worker_class)).or_default();
            if may_patch_differently || before != slot {
                machines.uncompared.push([*before, *slot]);
            }
        }
        let old_classes: FxHashMap<_, _> = deployment_classes(old).collect();
        for (position, (name, worker_class)) in deployment_classes(new).enumerate() {
            let Some(machines) = places.get_mut(&(Role::MachineDeployment, name)) else { continue };
            let before = old_classes.get(name).map_or("", |it| it.text_at("failureDomain"));
            let is_moved = before != worker_class.text_at("failureDomain") && !is_unknown(before);
            machines.moved = is_moved.then(|| Rc::new(Change::FailureDomain(position)));
            machines.worker_class = Some(worker_class);
        }
        places.retain(|_, it| it.moved.is_some() || !it.uncompared.is_empty());
        (!places.is_empty()).then_some(Self { old, new, variables, places, is_partial: false })
    }

    /// `None` also if the budget runs out, or if the Cluster's variables are yet to be filled in.
    pub fn roll(
        &mut self,
        cluster: Cluster<'c>,
        templates: Templates<'_>,
        budget: &mut Budget,
    ) -> Option<Roll<'c>> {
        let topology = cluster.spec.get("topology");
        let variables = Given::read(topology.get("variables"), budget)?;
        let mut last = (Role::Infrastructure, 0);
        for (role, entry) in cluster::entries(topology) {
            budget.spend(cost::TOPOLOGY_ENTRY).then_some(())?;
            last = (role, if last.0 == role { last.1 + 1 } else { 0 });
            let Some(machines) = self.places.get_mut(&(role, entry.text_at("class"))) else { continue };
            if machines.are_kept_by(entry) {
                continue;
            }
            let roll =
                |change, reads| Roll { role, pool: entry.text_at("name"), change, position: last.1, reads };
            if let Some(change) = &machines.moved
                && entry.text_at("failureDomain").is_empty()
            {
                return Some(roll(change.clone(), Rc::default()));
            }
            for [old, new] in std::mem::take(&mut machines.uncompared) {
                let versions =
                    [Version { class: self.old, slot: old }, Version { class: self.new, slot: new }];
                let comparison = Comparison::new(versions, &self.variables, templates, budget);
                if budget.is_spent() {
                    self.is_partial = true;
                } else {
                    machines.comparisons.extend(comparison);
                }
            }
            let Some(overrides) = Given::read(cluster::overrides(entry), budget) else { continue };
            let subject = Subject { cluster, entry, variables: &variables, overrides: &overrides };
            for comparison in &mut machines.comparisons {
                if comparison.differs_for(&subject, budget) && !budget.is_spent() {
                    return Some(roll(comparison.change.clone(), comparison.reads.clone()));
                }
            }
        }
        None
    }
}

impl Machines<'_> {
    /// Whether a pool keeps its machines, because it has none or may wait for them to be deleted by hand. The pool's
    /// own strategy overrides that of its worker class.
    fn are_kept_by(&self, entry: Json<'_>) -> bool {
        let strategies = [Some(entry), self.worker_class].into_iter().flatten();
        let strategy = strategies
            .flat_map(|it| [it.at("rollout.strategy"), it.get("strategy")])
            .find(|it| !it.is_null());
        let strategy = strategy.map_or("", |it| it.as_str().unwrap_or(it.text_at("type")));
        entry.get("replicas").as_i64() == Some(0) || strategy == "OnDelete" || is_unknown(strategy)
    }
}

impl Roll<'_> {
    /// Whether the change depends on this variable.
    pub fn reads(&self, variable: &str) -> bool {
        is_unknown(variable) || self.reads.touches(&[variable])
    }

    /// Takes the Cluster's `spec`, and returns the paths of the fields in which a different value might avoid replacing
    /// these machines.
    pub fn inputs(&self, spec: Json<'_>) -> Vec<String> {
        let entry = match POOLS.iter().find(|(role, _)| *role == self.role) {
            Some((_, list)) => format!("spec.topology.workers.{list}[{}]", self.position),
            None => "spec.topology.controlPlane".to_owned(),
        };
        let mut inputs = vec![format!("{entry}.replicas")];
        let topology = spec.get("topology");
        let own = cluster::entries(topology).filter(|(role, _)| *role == self.role).nth(self.position);
        let overrides = own.map_or(Json::MISSING, |(_, entry)| cluster::overrides(entry));
        for (path, list) in [
            ("spec.topology.variables", topology.get("variables")),
            (&format!("{entry}.variables.overrides"), overrides),
        ] {
            let read = list.items().enumerate().filter(|(_, variable)| self.reads(variable.text_at("name")));
            inputs.extend(read.map(|(index, _)| format!("{path}[{index}]")));
        }
        for (builtin, path) in BUILTIN_INPUTS {
            if self.reads.touches(builtin) {
                inputs.push(path.to_owned());
            }
        }
        inputs
    }
}

/// The builtin variables that come from outside a Cluster's pools, each with its field.
const BUILTIN_INPUTS: [(&[&str], &str); 5] = [
    (&["builtin", "cluster", "network"], "spec.clusterNetwork"),
    (&["builtin", "cluster", "topology", "version"], "spec.topology.version"),
    (&["builtin", "controlPlane", "version"], "spec.topology.version"),
    (&["builtin", "machineDeployment", "version"], "spec.topology.version"),
    (&["builtin", "machinePool", "version"], "spec.topology.version"),
];

fn deployment_classes<'c>(class: &Class<'c>) -> impl Iterator<Item = (&'c str, Json<'c>)> + use<'c> {
    class.spec.at("workers.machineDeployments").items().map(|it| (it.text_at("class"), it))
}
