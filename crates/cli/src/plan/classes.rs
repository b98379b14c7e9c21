//! Works out what becomes of the templates that a ClusterClass makes for its Clusters, and of their machines.

use std::collections::{BTreeSet, HashSet};

use kit::json::{Document, Json};
use serde_json::json;
use shapes::capi::CLUSTER;
use shapes::capi::class::{Part, Role};
use shapes::providers::edits_of;

use super::effect::{Action, ClusterPart, Effect};
use crate::classes::alteration::Alteration;
use crate::classes::rendering::{self, Place, Rendered, Template, clusters_concerned};
use crate::input::Name;
use crate::model::Step;
use crate::model::edit::{Difference, Edit};
use crate::model::rollout::{self, Rollout, is_another_version, waits_for_deletions};

pub fn class_effects<'a>(step: &Step<'_, 'a>) -> Vec<(Name<'a>, Effect)> {
    let (mut written, mut refused) = (HashSet::new(), HashSet::new());
    for (_, new, old) in step.writes() {
        let name = Name::of(new);
        if name.is_class_or_template() || name.is(&CLUSTER) && old.exists() {
            written.insert(name);
            if !step.is_forced(new) && Edit::of(new, old).refused().is_some() {
                refused.insert((name.kind, name.name));
            }
        }
    }
    if written.is_empty() {
        return Vec::new();
    }
    let has_other_classes = written.iter().any(|it| it.is_class_or_template());
    let mut effects = Vec::new();
    for cluster in clusters_concerned(&step.after, Some(&written)) {
        let name = Name::of(cluster);
        let Some(old_cluster) = rendering::find(&step.before, name) else { continue };
        let renderings =
            rendering::render(&step.after, cluster).zip(rendering::render(&step.before, old_cluster));
        let Some((new, old)) = renderings else { continue };
        // Rendering the new Cluster with the old ClusterClass shows which differences come from the Cluster's own
        // change.
        let under_old_class = has_other_classes.then(|| rendering::render(&step.before, cluster)).flatten();
        let under_old_class = under_old_class.filter(|it| it.failures.is_empty());
        // An upgrade is reported separately, and replaces the machines in any case.
        let version = |cluster: Json<'a>| cluster.at("spec.topology.version");
        let may_roll = new.failures.is_empty() && !is_another_version(version(cluster), version(old_cluster));
        let is_stored = |it: &&Template| !refused.contains(&(it.kind.as_str(), it.name.as_str()));
        for place in BTreeSet::from_iter(new.templates.keys().chain(old.templates.keys())) {
            let by_class = new.alteration_from(under_old_class.as_ref().unwrap_or(&old), place);
            let altered =
                if has_other_classes { new.alteration_from(&old, place).min(by_class) } else { None };
            let altered = altered.map(|it| match it {
                Alteration::Certain => Action::TemplatesAltered,
                Alteration::Possible => Action::TemplatesMayBeAltered,
            });
            let templates = new.templates.get(place).filter(is_stored).zip(old.templates.get(place));
            let is_replaced =
                may_roll && templates.is_some_and(|it| replaces_machines(step, cluster, &new, place, it));
            let actions = altered.into_iter().chain(is_replaced.then_some(Action::Replaced));
            effects.extend(actions.map(|action| (name, effect_on(place, action))));
        }
    }
    effects
}

fn effect_on(place: &Place, action: Action) -> Effect {
    match place.role {
        Role::Infrastructure => Effect::new(ClusterPart::Infrastructure, None, action),
        Role::ControlPlane => Effect::new(ClusterPart::ControlPlane, None, action),
        Role::MachineDeployment | Role::MachinePool => {
            Effect::new(ClusterPart::Pool, Some(&place.pool), action)
        }
    }
}

/// The topology controller gives a changed template a new name, and edits a control plane in place.
fn replaces_machines<'a>(
    step: &Step<'_, 'a>,
    cluster: Json<'a>,
    rendered: &Rendered,
    place: &Place,
    (new, old): (&Template, &Template),
) -> bool {
    if new.spec == old.spec
        || new.api_version != old.api_version
        || new.unpatched.is_null()
        || old.unpatched.is_null()
    {
        return false;
    }
    let replicas = cluster.at("spec.topology.controlPlane.replicas").as_i64();
    let [Some(new), Some(old)] = [new, old].map(|it| object_of(it, replicas)) else { return false };
    let (new, old) = (new.root(), old.root());
    let is_another = || Edit::of(new, old).differences.iter().any(Difference::is_noticed);
    match (place.role, place.part) {
        (Role::ControlPlane, Part::Itself) => rollout::of_control_plane(new, old) == Rollout::Certain,
        (Role::ControlPlane, _) => {
            let control_plane = rendered.templates.get(&Place { part: Part::Itself, ..place.clone() });
            let row =
                control_plane.and_then(|it| edits_of(&it.api_version, it.kind.strip_suffix("Template")?));
            row.is_some_and(|it| !it.rolling.is_empty()) && is_another()
        }
        (Role::MachineDeployment, _) => {
            let entry_in = |workers: Json<'a>, key, name: &str| {
                workers
                    .get("machineDeployments")
                    .items()
                    .find(|it| it.text_at(key) == name)
                    .unwrap_or(Json::MISSING)
            };
            let entry = entry_in(cluster.at("spec.topology.workers"), "name", &place.pool);
            let class = rendering::class_of(&step.after, cluster).unwrap_or(Json::MISSING);
            let worker_class = entry_in(class.at("spec.workers"), "class", entry.text_at("class"));
            !waits_for_deletions(entry) && !waits_for_deletions(worker_class) && is_another()
        }
        (Role::Infrastructure | Role::MachinePool, _) => false,
    }
}

/// Returns a template as an object. For a control plane's template, it returns the control plane.
fn object_of(Template { api_version, kind, spec, .. }: &Template, replicas: Option<i64>) -> Option<Document> {
    let mut object = json!({"apiVersion": api_version, "kind": kind, "spec": spec});
    if let Some(kind) = kind.strip_suffix("Template").filter(|it| it.ends_with("ControlPlane")) {
        let mut spec =
            spec.pointer("/template/spec").and_then(|it| it.as_object()).cloned().unwrap_or_default();
        spec.insert("replicas".to_owned(), replicas.into());
        object = json!({"apiVersion": api_version, "kind": kind, "spec": spec});
    }
    Document::parse(object.to_string()).ok()
}
