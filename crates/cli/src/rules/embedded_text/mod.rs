//! Faults in text that a manifest only carries, and that a machine reads as it starts.

mod jinja;
mod kube_vip;
mod talos;

use std::cell::LazyCell;
use std::collections::HashSet;

use kit::Policy;
use kit::json::Json;
use shapes::providers::nutanix;

use super::faults::Faults;
use crate::input::Name;
use crate::model::Step;
use crate::model::clusters::is_of_provider;

pub static EMBEDDED_TEXT: Policy = Policy {
    name: "embedded-text",
    summary: "Warns of Talos patches, cloud-init files and kube-vip manifests that fail. Only `bulkhead check` has it.",
    rules: &[talos::TALOS_PATCH_FAILS, jinja::NOT_JINJA, kube_vip::WRONG_KUBECONFIG],
    ..Policy::BASE
};

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    // The Nutanix provider takes the header off that makes cloud-init run Jinja.
    let without_jinja = LazyCell::new(|| {
        let templates = step.after.manifests().filter(|(name, _)| name.is(&nutanix::MACHINE_TEMPLATE));
        HashSet::<_>::from_iter(templates.map(|(name, _)| name.namespace))
    });
    for (manifest, new, old) in step.writes().filter(|(_, new, _)| is_of_provider(Name::of(*new))) {
        let name = Name::of(new);
        let faults_in = |object: Json<'_>| {
            let mut faults = [talos::check(object), jinja::check(object), kube_vip::check_joining(object)];
            faults[1].retain(|_| !without_jinja.contains(name.namespace));
            faults.into_iter().flatten()
        };
        let mut found = Vec::from_iter(faults_in(new));
        if !found.is_empty() {
            let known: HashSet<_> = faults_in(old).map(|it| it.identity()).collect();
            found.retain(|it| !known.contains(&it.identity()));
        }
        let is_running = || {
            old.exists() || step.after.surroundings.live.is_some_and(|live| live.find(&name.id()).is_some())
        };
        let at_first = match kube_vip::check_first(new) {
            Some(fault) if !is_running() => Some(fault),
            _ => None,
        };
        for fault in found.into_iter().chain(at_first) {
            // A command or a file may hold a password.
            faults.hide_value(manifest, fault.path().to_owned());
            faults.report(manifest, fault);
        }
    }
}
