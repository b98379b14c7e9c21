//! Why a case cannot be held to the binaries. Each reason ends the sentence "It is not run, because".

use kube_binaries::build::{Build, CONTROLLER_MANAGER, KUBELET};
use kube_binaries::table::{Key, Table};
use serde_json::Value;

use crate::machines::{Machine, Role, is_terminating, items};

/// A denial must always rest on the binaries, so these only excuse a case that lets its object in.
pub fn of_request(case: &Value) -> Option<&'static str> {
    if case["expect"] == "deny" {
        return None;
    }
    let object = &case["object"];
    let (labels, annotations) = (&object["metadata"]["labels"], &object["metadata"]["annotations"]);
    let mut patches =
        items(&case["context"]).iter().chain([object]).flat_map(|class| items(&class["spec"]["patches"]));
    first([
        (!labels["velero.io/restore-name"].is_null(), "it is a restore"),
        (!annotations["bulkhead/skip"].is_null(), "it has the skip annotation"),
        (is_terminating(object), "its object is terminating"),
        (case["expect"] != "allow", "it only warns of a doubt"),
        (!case["settings"].is_null(), "its settings may turn a rule off"),
        (!case["failures"].is_null() || !case["stale"].is_null(), "its lookups fail or are stale"),
        (patches.any(|patch| !patch["external"].is_null()), "its class has an external patch"),
    ])
}

pub fn of_machines(machines: &[Machine], denied: bool, cited: &Table) -> Option<&'static str> {
    if machines.is_empty() {
        return Some("it leads to no machine of kubeadm");
    }
    machines.iter().find_map(|machine| {
        let builds = machine.builds();
        let has_external_etcd = machine.role != Role::Worker
            && !machine.spec["clusterConfiguration"]["etcd"]["external"].is_null();
        first([
            (builds.is_empty(), "there is no binary of its version"),
            (machine.spec.is_null(), "its kubeadm settings are absent or unknown"),
            (has_external_etcd, "its etcd is elsewhere"),
        ])
        .or_else(|| {
            machine.flags().iter().find_map(|(component, flags)| {
                flags.iter().find_map(|(name, value)| match name.replace('_', "-").trim_start_matches('-') {
                    "cloud-provider" => {
                        builds.iter().find_map(|build| of_cloud(value, component, build, denied, cited))
                    }
                    _ if denied => None,
                    name => of_flag(name, value),
                })
            })
        })
    })
}

fn of_flag(name: &str, value: &str) -> Option<&'static str> {
    let is_templated = |text: &str| ["{{", "{%", "$"].iter().any(|mark| text.contains(mark));
    first([
        (name.starts_with("windows-"), "it has a flag of the kubelet for Windows"),
        (is_templated(name) || is_templated(value), "a flag is only filled in on the machine"),
    ])
}

fn of_cloud(
    cloud: &str,
    component: &str,
    build: &Build,
    denied: bool,
    cited: &Table,
) -> Option<&'static str> {
    if matches!(cloud, "" | "external") {
        return None;
    }
    let has_left = |name| {
        let row = cited.0.get(&Key::new("cloud", "*", name));
        row.and_then(|row| row.deny_from).is_some_and(|minor| minor <= build.minor)
    };
    let checks_late =
        (component == KUBELET && build.minor >= 34) || (component == CONTROLLER_MANAGER && build.minor < 31);
    first([
        (
            !has_left(cloud) && !has_left("*"),
            "the binary may still have its cloud, and would call a metadata service",
        ),
        (denied && checks_late, "the binary checks its cloud only once it has a cluster"),
    ])
}

fn first<const N: usize>(reasons: [(bool, &'static str); N]) -> Option<&'static str> {
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}
