//! A control plane takes a step between versions that Kubernetes does not support.

use kit::json::Json;
use kit::text::shown;
use kit::{Fault, Rule};
use shapes::providers::edits_of;

use super::faults::Faults;
use crate::classes::rendering::class_of;
use crate::model::Step;
use crate::model::clusters::{minor_and_patch, version_path};

pub const VERSION_STEP: Rule =
    Rule::warn("unsupported-version-step", "A control plane's version goes back, or skips a minor version.");

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    for (manifest, new, old) in step.writes() {
        if let Some(fault) = version_path(new).and_then(|path| unsupported_step(step, path, new, old)) {
            faults.report(manifest, fault);
        }
    }
}

fn unsupported_step(step: &Step<'_, '_>, path: &str, new: Json<'_>, old: Json<'_>) -> Option<Fault> {
    let (from, to) = (old.text_at(path), new.text_at(path));
    let ((old_minor, old_patch), (minor, patch)) = minor_and_patch(from).zip(minor_and_patch(to))?;
    let (from, to) = (shown(from), shown(to));
    // Such a class has Cluster API take the steps between by itself.
    let takes_steps =
        |class: Json<'_>| class.at("spec.kubernetesVersions").exists() || class.at("spec.upgrade").exists();
    let class = class_of(&step.after, new);
    let is_stepped_by_provider =
        edits_of(new.text_at("apiVersion"), new.text_at("kind")).is_some_and(|it| it.takes_version_steps);
    if minor < old_minor || minor == old_minor && patch.zip(old_patch).is_some_and(|(new, old)| new < old) {
        let problem = format!("the control plane would go back from {from} to {to}");
        Some(VERSION_STEP.fault(
            path,
            problem,
            "Kubernetes supports no downgrade. Go ahead only if the upgrade never began.",
        ))
    } else if minor - old_minor > 1 && !class.is_some_and(takes_steps) && !is_stepped_by_provider {
        let problem = format!("the control plane would go from {from} to {to}, and skip a minor version");
        let hint = match class.is_none() && new.at("spec.topology").exists() {
            true => {
                " If its ClusterClass upgrades through the versions between, give the ClusterClass with \
                --context or --cluster."
            }
            false => "",
        };
        Some(VERSION_STEP.fault(path, problem, format!("Upgrade to v1.{} first.{hint}", old_minor + 1)))
    } else {
        None
    }
}
