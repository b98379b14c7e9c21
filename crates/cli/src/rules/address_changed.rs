//! The endpoint, pod range or service range of a running cluster changes. Cluster API accepts the change, but does not
//! reconfigure the nodes.

use std::collections::HashSet;

use kit::Rule;
use kit::json::Json;
use shapes::addresses::{CLUSTER_RANGES, ENDPOINT_HOSTS};
use shapes::capi::CLUSTER;

use super::faults::Faults;
use crate::input::Name;
use crate::input::fields::is_kind;
use crate::model::Step;
use crate::model::clusters::is_of_provider;
use crate::model::edit::Edit;

pub const ADDRESS_CHANGED: Rule = Rule::warn(
    "address-changed",
    "The control plane endpoint, pod range or service range of a running cluster changes.",
);

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    let mut told = HashSet::new();
    for (manifest, new, old) in step.writes().filter(|(_, _, old)| old.exists()) {
        let name = Name::of(new);
        if !name.is(&CLUSTER) && !is_of_provider(name) {
            continue;
        }
        let is_set = |value: Json<'_>| !value.is_null() && !["\"\"", "0", "[]"].contains(&value.source());
        let is_changed =
            |path: &&str| is_set(new.at(path)) && is_set(old.at(path)) && !new.at(path).equals(old.at(path));
        let mut report = |path: &str, problem, remedy| {
            let fault = ADDRESS_CHANGED.fault(path, problem, remedy);
            faults.report(manifest, fault.rests_on_previous(path).rests_on_own("metadata.name"));
        };
        if let Some(path) =
            ENDPOINT_HOSTS.into_iter().chain(["spec.controlPlaneEndpoint.port"]).find(is_changed)
            && Edit::of(new, old).refused().is_none()
            && let Some(cluster) = [new].iter().chain(step.users_of(name)).find(|it| is_kind(**it, &CLUSTER))
            && told.insert(Name::of(*cluster))
        {
            let problem = format!(
                "{} gets a different endpoint, but its nodes, certificates and kubeconfig keep the old one",
                Name::of(*cluster)
            );
            report(
                path,
                problem,
                "Put the old value back, unless the cluster never came up or you are migrating the endpoint yourself.",
            );
        }
        for path in CLUSTER_RANGES.into_iter().filter(is_changed) {
            let problem = format!("{name} gets a different range, but its running nodes keep the old one");
            report(
                path,
                problem,
                "Put the old value back, unless the cluster never came up. To change the range, create a new cluster.",
            );
        }
    }
}
