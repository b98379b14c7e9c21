//! Works out what the change to a Cluster's topology does to its control plane and its pools.

use std::collections::BTreeMap;

use kit::json::Json;

use super::effect::{Action, ClusterPart, Effect};
use crate::input::fields::all_at;
use crate::model::pools::topology_pool_paths;
use crate::model::rollout::{is_rolled_by_hand, waits_for_deletions};

/// Each of these annotations holds a pool at its version of Kubernetes.
const HOLDS: [&str; 2] =
    ["topology.cluster.x-k8s.io/defer-upgrade", "topology.cluster.x-k8s.io/hold-upgrade-sequence"];

/// `class` is missing if the Cluster's ClusterClass was not found.
pub fn effects(new: Json<'_>, old: Json<'_>, class: Json<'_>) -> Vec<Effect> {
    let worker_classes = class.at("spec.workers.machineDeployments").items();
    let worker_classes: BTreeMap<_, _> = worker_classes.map(|it| (it.text_at("class"), it)).collect();
    let control_planes = [new, old].map(|it| it.at("spec.topology.controlPlane"));
    let mut effects = of_entry(
        |action| Effect::new(ClusterPart::ControlPlane, None, action),
        control_planes,
        Json::MISSING,
    );
    for path in topology_pool_paths() {
        let pools = [new, old].map(|it| all_at(it, &path).into_iter().map(|(_, pool)| pool));
        for (name, entries @ [new, old]) in by_name(pools) {
            let effect = |action| Effect::new(ClusterPart::Pool, Some(name), action);
            match (new.exists(), old.exists()) {
                (true, true) => {
                    let worker_class =
                        worker_classes.get(new.text_at("class")).copied().unwrap_or(Json::MISSING);
                    effects.extend(of_entry(effect, entries, worker_class));
                }
                (true, false) => effects.push(effect(Action::Added)),
                (false, _) => effects.push(effect(Action::Removed)),
            }
        }
    }
    effects
}

fn of_entry(
    effect: impl Fn(Action) -> Effect,
    [new, old]: [Json<'_>; 2],
    worker_class: Json<'_>,
) -> Vec<Effect> {
    let differs = |key| !new.get(key).equals(old.get(key));
    let [domain, old_domain] =
        [new, old].map(|it| it.get("failureDomain").as_str().or(worker_class.get("failureDomain").as_str()));
    let is_outdated = differs("class") || domain != old_domain || is_rolled_by_hand(new, old);
    let is_held =
        |entry: Json<'_>| HOLDS.iter().any(|key| entry.at("metadata.annotations").get(key).exists());
    let is_reconfigured = differ(new.at("variables.overrides"), old.at("variables.overrides"))
        || differs("failureDomains")
        || is_held(old) && !is_held(new);
    let keeps_machines = waits_for_deletions(new)
        || waits_for_deletions(worker_class)
        || old.get("replicas").as_i64() == Some(0);
    let rollout = if keeps_machines { Action::Reconfigured } else { Action::Replaced };
    let actions =
        is_outdated.then_some(rollout).into_iter().chain(is_reconfigured.then_some(Action::Reconfigured));
    actions.map(&effect).chain(effect(Action::Scaled).at("replicas", new, old)).collect()
}

/// Whether two lists of variables differ in more than their order.
pub fn differ(new: Json<'_>, old: Json<'_>) -> bool {
    by_name([new.items(), old.items()]).values().any(|[new, old]| !new.equals(*old))
}

fn by_name<'a>(sides: [impl Iterator<Item = Json<'a>>; 2]) -> BTreeMap<&'a str, [Json<'a>; 2]> {
    let mut pairs = BTreeMap::new();
    for (side, entries) in sides.into_iter().enumerate() {
        entries.for_each(|it| pairs.entry(it.text_at("name")).or_insert([Json::MISSING; 2])[side] = it);
    }
    pairs
}
