//! The text that the machines of a Cluster with a topology get, as its ClusterClass's patches leave it.

use std::collections::{HashMap, HashSet};

use kit::Fault;
use kit::json::{Document, Json};
use kit::text::shown;
use serde_json::{Value, json};
use shapes::capi::class::{Part, Role};
use topology::UNKNOWN;

use super::kube_vip;
use super::machine::{WITHOUT_JINJA, faults_in, is_live};
use crate::classes::rendering::{self, Place, Template, clusters_concerned};
use crate::input::Name;
use crate::input::fields::{all_at, value_of};
use crate::model::{Step, Tree, class};
use crate::rules::faults::Faults;

/// A fault, and the kind of the generated object that has it.
type Found = (String, Fault);

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    let written: HashMap<_, _> = step.writes().map(|(manifest, new, _)| (Name::of(new), manifest)).collect();
    let mut told = HashSet::new();
    for cluster in clusters_concerned(&step.after, Some(&written.keys().copied().collect())) {
        let Some(class) = rendering::class_of(&step.after, cluster) else { continue };
        let (name, class_name) = (Name::of(cluster), Name::of(class));
        let old = step.before.find(name);
        let mut found = found_for(&step.after, cluster, old.is_none() && !is_live(step, name));
        if let Some(old) = old.filter(|_| !found.is_empty()) {
            let known: HashSet<_> =
                found_for(&step.before, old, false).iter().map(|it| it.1.identity()).collect();
            found.retain(|(_, fault)| !known.contains(&fault.identity()));
        }
        let places = [(name, "spec.topology"), (class_name, "spec")].into_iter();
        let mut places = places.chain(class::templates(class).map(|(_, template)| (template, "spec")));
        let Some((target, path)) = places.find(|(it, _)| written.contains_key(it)) else { continue };
        for (kind, fault) in found.into_iter().filter(|(_, fault)| told.insert((target, fault.identity()))) {
            let origin = format!("{class_name} makes a {} for {name}", shown(&kind));
            faults.report(written[&target], fault.traced_to(path, &origin));
        }
    }
}

fn found_for(tree: &Tree<'_>, cluster: Json<'_>, is_new: bool) -> Vec<Found> {
    let rendered = rendering::render(tree, cluster).unwrap_or_default();
    if !rendered.failures.is_empty() {
        return Vec::new();
    }
    let runs_jinja = || {
        !rendered.templates.values().any(|it| WITHOUT_JINJA.contains(&it.kind.as_str()))
            && !rendering::class_of(tree, cluster).is_some_and(has_template_in_value)
    };
    let mut found = Vec::new();
    for (place, template) in &rendered.templates {
        let Some(made) = made_of(template, &template.spec, place, cluster) else { continue };
        let mut faults = faults_in(made.root(), runs_jinja);
        // A template is warned of for its own faults. Those of kube-vip show only with a Cluster's replicas.
        if !faults.is_empty()
            && let Some(unpatched) = made_of(template, &template.unpatched, place, Json::MISSING)
        {
            let own: HashSet<_> =
                faults_in(unpatched.root(), runs_jinja).iter().map(Fault::identity).collect();
            faults.retain(|it| !own.contains(&it.identity()));
        }
        faults.extend(kube_vip::check_first(made.root()).filter(|_| is_new));
        found.extend(faults.into_iter().map(|it| (made.root().text_at("kind").to_owned(), it)));
    }
    found
}

/// Returns the control plane or the bootstrap configuration that the template stands for. It returns nothing if a part
/// is unknown, because that part may mend the rest.
fn made_of(template: &Template, spec: &Value, place: &Place, cluster: Json<'_>) -> Option<Document> {
    let is_control_plane = (place.role, place.part) == (Role::ControlPlane, Part::Itself);
    if !is_control_plane && place.part != Part::Bootstrap {
        return None;
    }
    let mut spec = spec.pointer("/template/spec")?.as_object()?.clone();
    if is_control_plane {
        spec.insert("version".to_owned(), value_of(cluster.at("spec.topology.version")));
        spec.insert("replicas".to_owned(), value_of(cluster.at("spec.topology.controlPlane.replicas")));
    }
    let kind = template.kind.strip_suffix("Template")?;
    let text = json!({"apiVersion": template.api_version, "kind": kind, "spec": spec}).to_string();
    Document::parse(text).ok().filter(|it| !it.root().source().contains(UNKNOWN))
}

/// Whether a patch's literal value reads one of the class's variables. The rule `template-in-value` reports that.
fn has_template_in_value(class: Json<'_>) -> bool {
    let names = class.at("spec.variables").items().map(|it| it.text_at("name"));
    let names: HashSet<_> = names.chain(["builtin"]).collect();
    let reads_variable = |action: &str| {
        let name = action.trim_start_matches(['-', ' ']).strip_prefix('.').unwrap_or_default();
        name.split(|it: char| !it.is_alphanumeric() && it != '_').next().is_some_and(|it| names.contains(it))
    };
    let values = all_at(class, "spec.patches.definitions.jsonPatches.value");
    values.iter().any(|(_, it)| it.source().split("{{").skip(1).any(reads_variable))
}
