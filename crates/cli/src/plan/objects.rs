//! Works out what the change to one object does to its cluster.

use std::collections::HashMap;

use kit::json::Json;
use kit::unfilled::is_unknown;
use shapes::{capi, kubermatic};

use super::effect::{Action, ClusterPart, Effect};
use super::topologies;
use crate::classes::rendering::class_of;
use crate::input::Name;
use crate::input::fields::{is_cluster, is_kind};
use crate::model::clusters::{cluster_of, is_control_plane, is_of_provider, version_path};
use crate::model::edit::Edit;
use crate::model::named::named_class;
use crate::model::pools::{is_cluster_api_pool, is_kubermatic_pool};
use crate::model::rollout::{self, Rollout};
use crate::model::{Step, Tree};

/// The Cluster that an object belongs to, and what its change does. `new` or `old` may be missing.
pub fn effects_of<'a>(
    tree: &Tree<'a>,
    new: Json<'a>,
    old: Json<'a>,
    owners: &HashMap<Name<'a>, Name<'a>>,
) -> Option<(Name<'a>, Vec<Effect>)> {
    let object = if new.exists() { new } else { old };
    let name = Name::of(object);
    if is_cluster(object) {
        Some((name, cluster_effects(tree, new, old)))
    } else if is_control_plane(name) && new.exists() && old.exists() {
        Some((owner_of(name, owners), control_plane_effects(new, old)))
    } else if is_cluster_api_pool(object) {
        Some((cluster_of(object), pool_effects(name.name, new, old, capi::POOL_VERSION)))
    } else if is_kubermatic_pool(object) {
        let cluster = Name { namespace: name.namespace, ..Name::new(&kubermatic::CLUSTER, "", "") };
        Some((cluster, pool_effects(name.name, new, old, "spec.template.spec.versions.kubelet")))
    } else {
        None
    }
}

fn owner_of<'a>(control_plane: Name<'a>, owners: &HashMap<Name<'a>, Name<'a>>) -> Name<'a> {
    let namesake = Name::new(&capi::CLUSTER, control_plane.namespace, control_plane.name);
    owners.get(&control_plane).copied().unwrap_or(namesake)
}

/// Returns the effects of editing a provider's infrastructure or template. An edit that is refused has none, unless
/// the tool then deletes the object and creates it again.
pub fn part_effects<'a>(
    step: &Step<'_, 'a>,
    (new, old): (Json<'a>, Json<'a>),
    owners: &HashMap<Name<'a>, Name<'a>>,
) -> Vec<(Name<'a>, Effect)> {
    let name = Name::of(new);
    if is_control_plane(name) && step.is_forced(new) && Edit::of(new, old).refused().is_some() {
        return vec![(
            owner_of(name, owners),
            Effect::new(ClusterPart::ControlPlane, None, Action::Replaced),
        )];
    }
    let edit = (is_of_provider(name) && !is_control_plane(name)).then(|| Edit::of(new, old));
    if edit.is_none_or(|it| it.differences.is_empty() || it.refused().is_some() && !step.is_forced(new)) {
        return Vec::new();
    }
    let effect = |user: &Json<'a>| {
        let name = Name::of(*user);
        let (cluster, part, pool) = match *user {
            user if is_cluster(user) => (name, ClusterPart::Infrastructure, None),
            user if is_cluster_api_pool(user) => (cluster_of(user), ClusterPart::Pool, Some(name.name)),
            _ if is_control_plane(name) => (owner_of(name, owners), ClusterPart::ControlPlane, None),
            _ => return None,
        };
        let is_news = part == ClusterPart::Infrastructure || !step.gives_new_machines(*user);
        is_news.then(|| (cluster, Effect::new(part, pool, Action::Reconfigured)))
    };
    step.users_of(name).iter().filter_map(effect).collect()
}

fn cluster_effects(tree: &Tree<'_>, new: Json<'_>, old: Json<'_>) -> Vec<Effect> {
    let whole = |action| Effect::new(ClusterPart::Cluster, None, action);
    if !new.exists() || !old.exists() {
        return vec![whole(if new.exists() { Action::Created } else { Action::Destroyed })];
    }
    let differs = |path| !new.at(path).is_null() && !new.at(path).equals(old.at(path));
    let mut effects =
        Vec::from_iter(version_path(new).and_then(|path| whole(Action::Upgraded).at(path, new, old)));
    if is_kind(new, &capi::CLUSTER) {
        let [class, old_class] = [new, old].map(|cluster| named_class(cluster).map(|(_, class)| class));
        let is_readdressed = ["spec.clusterNetwork", "spec.controlPlaneEndpoint"].into_iter().any(differs);
        let [variables, old_variables] = [new, old].map(|it| it.at("spec.topology.variables"));
        let is_reconfigured =
            class != old_class || is_readdressed || topologies::differ(variables, old_variables);
        if is_reconfigured {
            effects.push(whole(Action::Reconfigured));
        }
        // A topology's controller sets both references, so a file may drop them.
        let is_swapped = |path| {
            let names = [new.text_at(path), old.text_at(path)];
            names[0] != names[1] && names.iter().all(|it| !it.is_empty() && !is_unknown(it))
        };
        if is_swapped("spec.infrastructureRef.name") {
            effects.push(whole(Action::Replaced));
        }
        if is_swapped("spec.controlPlaneRef.name") {
            effects.push(Effect::new(ClusterPart::ControlPlane, None, Action::Replaced));
        }
        effects.extend(topologies::effects(new, old, class_of(tree, new).unwrap_or(Json::MISSING)));
    }
    effects
}

fn control_plane_effects(new: Json<'_>, old: Json<'_>) -> Vec<Effect> {
    if Edit::of(new, old).refused().is_some() {
        return Vec::new();
    }
    let effect = |action| Effect::new(ClusterPart::ControlPlane, None, action);
    let upgraded = effect(Action::Upgraded).at("spec.version", new, old);
    let rolled = upgraded.or_else(|| action_of(rollout::of_control_plane(new, old)).map(effect));
    rolled.into_iter().chain(effect(Action::Scaled).at("spec.replicas", new, old)).collect()
}

fn pool_effects(name: &str, new: Json<'_>, old: Json<'_>, version_path: &str) -> Vec<Effect> {
    let effect = |action| Effect::new(ClusterPart::Pool, Some(name), action);
    if !new.exists() || !old.exists() {
        return vec![effect(if new.exists() { Action::Added } else { Action::Removed })];
    }
    let upgraded = effect(Action::Upgraded).at(version_path, new, old);
    let adds_something = |action: &Action| {
        upgraded.as_ref().is_none_or(|it| (it.action, *action) == (Action::Upgraded, Action::Replaced))
    };
    let rolled = action_of(rollout::of_pool(new, old)).filter(adds_something).map(effect);
    upgraded.into_iter().chain(rolled).chain(effect(Action::Scaled).at("spec.replicas", new, old)).collect()
}

fn action_of(rollout: Rollout) -> Option<Action> {
    match rollout {
        Rollout::None => None,
        Rollout::Unsure => Some(Action::Reconfigured),
        Rollout::Certain => Some(Action::Replaced),
    }
}
