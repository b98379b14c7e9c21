//! Faults in text that a manifest only carries, and that a machine reads as it starts.

mod jinja;
mod kube_vip;
mod machine;
mod patched;
mod talos;

use std::cell::{LazyCell, RefCell};
use std::collections::{HashMap, HashSet};

use kit::json::Json;
use kit::{Fault, Policy};

use self::machine::{WITHOUT_JINJA, faults_in, is_live};
use super::faults::Faults;
use crate::input::Name;
use crate::model::Step;
use crate::model::clusters::is_of_provider;
use crate::model::links::links_to_parts;

pub static EMBEDDED_TEXT: Policy = Policy {
    name: "embedded-text",
    summary: "Warns of Talos patches, cloud-init files and kube-vip manifests that fail. Only `bulkhead check` has it.",
    rules: &[talos::TALOS_PATCH_FAILS, jinja::NOT_JINJA, kube_vip::WRONG_KUBECONFIG],
    ..Policy::BASE
};

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    let without_jinja = LazyCell::new(|| {
        let templates = step.after.manifests().filter(|(name, _)| WITHOUT_JINJA.contains(&name.kind));
        HashSet::<_>::from_iter(templates.map(|(name, _)| name.namespace))
    });
    let of_users = RefCell::new(HashMap::new());
    for (manifest, new, old) in step.writes().filter(|(_, new, _)| is_of_provider(Name::of(*new))) {
        let name = Name::of(new);
        let runs_jinja = || {
            let users = step.users_of(name).iter().copied().chain([new]);
            let mut of_users = of_users.borrow_mut();
            let told = users
                .filter_map(|it| *of_users.entry(Name::of(it)).or_insert_with(|| machines_run_jinja(it)));
            // Without a user, the other templates of the namespace suggest the provider.
            told.min().unwrap_or_else(|| !without_jinja.contains(name.namespace))
        };
        let mut found = faults_in(new, runs_jinja);
        if !found.is_empty() {
            let known: HashSet<_> = faults_in(old, runs_jinja).iter().map(Fault::identity).collect();
            found.retain(|it| !known.contains(&it.identity()));
        }
        let at_first = match kube_vip::check_first(new) {
            Some(fault) if !old.exists() && !is_live(step, name) => Some(fault),
            _ => None,
        };
        for fault in found.into_iter().chain(at_first) {
            // A command or a file may hold a password.
            faults.hide_value(manifest, fault.path().to_owned());
            faults.report(manifest, fault);
        }
    }
    patched::check(step, faults);
}

/// Returns `None` if the control plane, pool or ClusterClass names no machine template.
fn machines_run_jinja(user: Json<'_>) -> Option<bool> {
    let kinds = links_to_parts(user).into_iter().map(|it| it.target.kind);
    kinds.filter(|it| it.ends_with("MachineTemplate")).map(|it| !WITHOUT_JINJA.contains(&it)).min()
}
