//! Works out what the change to one object does to its cluster.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use kit::json::Json;
use shapes::{capi, kubermatic};
use topology::Role;

use super::effect::{Action, Effect, Part};
use crate::classes::alteration::Alteration;
use crate::classes::rendering::{self, clusters_concerned};
use crate::input::Name;
use crate::input::fields::{all_at, is_kind};
use crate::model::Step;
use crate::model::clusters::{cluster_of, is_cluster, is_control_plane, version_path};
use crate::model::links::links_to_parts;
use crate::model::named::named_class;
use crate::model::pools::{self, is_cluster_api_pool, is_kubermatic_pool, topology_pool_paths};

/// The Cluster that an object belongs to, and what its change does. `new` or `old` may be missing.
pub fn effects_of<'a>(
    new: Json<'a>,
    old: Json<'a>,
    owners: &HashMap<Name<'a>, Name<'a>>,
) -> Option<(Name<'a>, Vec<Effect>)> {
    let object = if new.exists() { new } else { old };
    let name = Name::of(object);
    if is_cluster(object) {
        Some((name, cluster_effects(new, old)))
    } else if is_control_plane(name) && new.exists() && old.exists() {
        let cluster =
            owners.get(&name).copied().unwrap_or(Name::new(&capi::CLUSTER, name.namespace, name.name));
        Some((cluster, control_plane_effects(new, old)))
    } else if is_cluster_api_pool(object) {
        Some((cluster_of(object), pool_effects(name.name, new, old, pools::VERSION_PATH)))
    } else if is_kubermatic_pool(object) {
        let cluster = Name { namespace: name.namespace, ..Name::new(&kubermatic::CLUSTER, "", "") };
        Some((cluster, pool_effects(name.name, new, old, "spec.template.spec.versions.kubelet")))
    } else {
        None
    }
}

/// What a change to a class, or to one of its templates, does to the templates of its Clusters.
pub fn class_effects<'a>(step: &Step<'_, 'a>) -> Vec<(Name<'a>, Effect)> {
    let written = step.writes().map(|(_, new, _)| Name::of(new));
    let written: HashSet<_> = written.filter(|name| name.is_class_or_template()).collect();
    if written.is_empty() {
        return Vec::new();
    }
    let mut effects = Vec::new();
    for cluster in clusters_concerned(&step.after, Some(&written)) {
        let name = Name::of(cluster);
        let old = rendering::find(&step.before, name).and_then(|old| rendering::render(&step.before, old));
        let Some((new, old)) = rendering::render(&step.after, cluster).zip(old) else { continue };
        // What the old class would make of the new Cluster too is the doing of the Cluster's own change.
        let under_old_class = rendering::render(&step.before, cluster).filter(|it| it.failures.is_empty());
        for place in BTreeSet::from_iter(new.templates.keys().chain(old.templates.keys())) {
            let by_class = new.alteration_from(under_old_class.as_ref().unwrap_or(&old), place);
            let action = match new.alteration_from(&old, place).min(by_class) {
                Some(Alteration::Certain) => Action::TemplatesAltered,
                Some(Alteration::Possible) => Action::TemplatesMayBeAltered,
                None => continue,
            };
            let effect = match place.role {
                Role::Infrastructure => Effect::new(Part::Infrastructure, None, action),
                Role::ControlPlane => Effect::new(Part::ControlPlane, None, action),
                Role::MachineDeployment | Role::MachinePool => {
                    Effect::new(Part::Pool, Some(&place.pool), action)
                }
            };
            effects.push((name, effect));
        }
    }
    effects
}

fn cluster_effects(new: Json<'_>, old: Json<'_>) -> Vec<Effect> {
    let whole = |action| Effect::new(Part::Cluster, None, action);
    if !new.exists() || !old.exists() {
        return vec![whole(if new.exists() { Action::Created } else { Action::Destroyed })];
    }
    let differs = |path| !new.at(path).equals(old.at(path));
    let mut effects =
        Vec::from_iter(version_path(new).and_then(|path| whole(Action::Upgraded).at(path, new, old)));
    if is_kind(new, &capi::CLUSTER) {
        let [class, old_class] = [new, old].map(|cluster| named_class(cluster).map(|(_, class)| class));
        effects.extend(
            (class != old_class || differs("spec.topology.variables")).then(|| whole(Action::Reconfigured)),
        );
        let is_swapped = |path| ![new.text_at(path), ""].contains(&old.text_at(path));
        effects.extend(is_swapped("spec.infrastructureRef.name").then(|| whole(Action::Replaced)));
        effects.extend(
            is_swapped("spec.controlPlaneRef.name")
                .then(|| Effect::new(Part::ControlPlane, None, Action::Replaced)),
        );
        let scaled = Effect::new(Part::ControlPlane, None, Action::Scaled);
        effects.extend(scaled.at("spec.topology.controlPlane.replicas", new, old));
        effects.extend(topology_pool_paths().iter().flat_map(|path| topology_pool_effects(path, new, old)));
    }
    effects
}

fn topology_pool_effects(path: &str, new: Json<'_>, old: Json<'_>) -> Vec<Effect> {
    let mut pools: BTreeMap<&str, [Json<'_>; 2]> = BTreeMap::new();
    for (side, cluster) in [new, old].into_iter().enumerate() {
        for (_, pool) in all_at(cluster, path) {
            pools.entry(pool.text_at("name")).or_insert([Json::MISSING; 2])[side] = pool;
        }
    }
    let mut effects = Vec::new();
    for (name, [new, old]) in pools {
        let effect = |action| Effect::new(Part::Pool, Some(name), action);
        let differs = |key| !new.get(key).equals(old.get(key));
        if !new.exists() || !old.exists() {
            effects.push(effect(if new.exists() { Action::Added } else { Action::Removed }));
            continue;
        }
        effects.extend((differs("class") || differs("failureDomain")).then(|| effect(Action::Replaced)));
        effects.extend(differs("variables").then(|| effect(Action::Reconfigured)));
        effects.extend(effect(Action::Scaled).at("replicas", new, old));
    }
    effects
}

fn control_plane_effects(new: Json<'_>, old: Json<'_>) -> Vec<Effect> {
    let effect = |action| Effect::new(Part::ControlPlane, None, action);
    let template = |object| links_to_parts(object).first().map(|link| link.target.id().name);
    let is_reconfigured = new.text_at("apiVersion") == old.text_at("apiVersion")
        && !new.at("spec.kubeadmConfigSpec").equals(old.at("spec.kubeadmConfigSpec"));
    let is_replaced = template(new) != template(old) || is_reconfigured || pools::is_rolled_by_hand(new, old);
    let rolled = effect(Action::Upgraded)
        .at("spec.version", new, old)
        .or(is_replaced.then(|| effect(Action::Replaced)));
    rolled.into_iter().chain(effect(Action::Scaled).at("spec.replicas", new, old)).collect()
}

fn pool_effects(name: &str, new: Json<'_>, old: Json<'_>, version_path: &str) -> Vec<Effect> {
    let effect = |action| Effect::new(Part::Pool, Some(name), action);
    if !new.exists() || !old.exists() {
        return vec![effect(if new.exists() { Action::Added } else { Action::Removed })];
    }
    let upgraded = effect(Action::Upgraded).at(version_path, new, old);
    let is_sure = upgraded.as_ref().is_none_or(|it| it.action == Action::Upgraded);
    let replaced = (is_sure && pools::replaces_machines(new, old)).then(|| effect(Action::Replaced));
    upgraded.into_iter().chain(replaced).chain(effect(Action::Scaled).at("spec.replicas", new, old)).collect()
}
