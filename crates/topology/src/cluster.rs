//! The templates that a ClusterClass makes for one Cluster, each with the data that its patches are given.

use gotemplate::exact::Datum;
use kit::json::Json;
use kit::unfilled::is_unknown;

use crate::builtins::Builtins;
use crate::slot::POOLS;
use crate::values::{self, Values};
use crate::{Budget, Class, Refusal, Role, Slot, cost};

/// A Cluster with more pools than this is assumed to defer an upgrade, since the search is not charged to a budget.
const MAX_POOLS_SEARCHED: usize = 5_000;

#[derive(Clone, Copy)]
pub struct Cluster<'a> {
    pub spec: Json<'a>,
    /// The namespace, or empty if it is not known.
    pub namespace: &'a str,
    /// The name, or empty if it is not known.
    pub name: &'a str,
}

pub struct Target<'a> {
    pub slot: Slot<'a>,
    /// The pool's name in the Cluster's topology. It is empty for the infrastructure and the control plane.
    pub pool: &'a str,
    pub(crate) data: Datum,
}

impl<'a> Class<'a> {
    /// Leaves out pools whose worker class the ClusterClass lacks, and everything after the budget runs out.
    pub fn targets(&self, cluster: Cluster<'a>, budget: &mut Budget) -> Result<Vec<Target<'a>>, Refusal<'a>> {
        if !self.is_whole {
            budget.spend(usize::MAX);
        }
        let topology = cluster.spec.get("topology");
        let shared = values::of_cluster(self, topology.get("variables"), budget)?;
        let builtins = Builtins::new(self, cluster.spec, [cluster.namespace, cluster.name]);
        let copying_shared: usize = shared.keys().map(|name| values::key_steps(name)).sum();
        let mut targets = Vec::new();
        for (role, entry) in entries(topology) {
            if !budget.spend(cost::BUILTINS + copying_shared + self.slots.len() / cost::SLOTS_PER_STEP) {
                break;
            }
            let overrides: Values<'_> = values::given(self, overrides(entry), budget)?;
            let builtin = [("builtin", builtins.of_target(role, entry))];
            let shared = shared.iter().map(|(name, value)| (*name, value.clone()));
            let data = Datum::map(shared.chain(overrides).chain(builtin));
            let (pool, worker_class) = (entry.text_at("name"), entry.text_at("class"));
            let slots =
                self.slots.iter().filter(|slot| slot.role == role && slot.worker_class == worker_class);
            targets.extend(slots.take(2).map(|slot| Target { slot: *slot, pool, data: data.clone() }));
        }
        Ok(targets)
    }

    /// Returns the name and the worker class of each pool whose worker class the ClusterClass lacks.
    pub fn pools_without_class(&self, cluster: Cluster<'a>) -> impl Iterator<Item = (&'a str, &'a str)> {
        let has = |role, name| self.slots.iter().any(|slot| slot.role == role && slot.worker_class == name);
        pools(cluster.spec.get("topology"))
            .filter(move |(role, pool)| {
                self.is_whole && pool.get("class").exists() && !has(*role, pool.text_at("class"))
            })
            .map(|(_, pool)| (pool.text_at("name"), pool.text_at("class")))
    }
}

/// The target's pool or control plane in a Cluster's `spec`.
pub fn entry<'a>(spec: Json<'a>, target: &Target<'_>) -> Json<'a> {
    let mut entries = entries(spec.get("topology"));
    let own = entries.find(|(role, it)| *role == target.slot.role && it.text_at("name") == target.pool);
    own.map_or(Json::MISSING, |(_, entry)| entry)
}

/// Whether some pool may stay on an older version than the Cluster's.
pub(crate) fn defers_upgrades(topology: Json<'_>) -> bool {
    let marks =
        ["topology.cluster.x-k8s.io/defer-upgrade", "topology.cluster.x-k8s.io/hold-upgrade-sequence"];
    let is_marked = |pool: Json<'_>| {
        let (metadata, annotations) = (pool.get("metadata"), pool.at("metadata.annotations"));
        marks.iter().any(|mark| annotations.get(mark).exists())
            || metadata.as_str().or(annotations.as_str()).is_some_and(is_unknown)
    };
    pools(topology).enumerate().any(|(index, (_, pool))| index >= MAX_POOLS_SEARCHED || is_marked(pool))
}

/// Each role that a Cluster has templates for, with its part of the topology. The infrastructure has none.
pub(crate) fn entries(topology: Json<'_>) -> impl Iterator<Item = (Role, Json<'_>)> {
    let single = [(Role::Infrastructure, Json::MISSING), (Role::ControlPlane, topology.get("controlPlane"))];
    single.into_iter().chain(pools(topology))
}

/// Finds the variable overrides of a pool or control plane. If a file has a placeholder there, returns that text.
pub(crate) fn overrides(entry: Json<'_>) -> Json<'_> {
    let variables = entry.get("variables");
    [entry, variables].into_iter().find(|it| it.as_str().is_some()).unwrap_or(variables.get("overrides"))
}

fn pools(topology: Json<'_>) -> impl Iterator<Item = (Role, Json<'_>)> {
    let workers = topology.get("workers");
    POOLS.into_iter().flat_map(move |(role, list)| workers.get(list).items().map(move |pool| (role, pool)))
}

#[cfg(test)]
mod tests {
    use kit::json::Document;
    use serde_json::json;

    use super::*;

    #[test]
    fn pools_that_are_not_searched_may_defer_an_upgrade() {
        for (count, may_defer) in [(MAX_POOLS_SEARCHED, false), (MAX_POOLS_SEARCHED + 1, true)] {
            let topology = json!({"workers": {"machineDeployments": vec![json!({}); count]}});
            let topology = Document::parse(topology.to_string()).unwrap();
            assert_eq!(defers_upgrades(topology.root()), may_defer);
        }
    }
}
