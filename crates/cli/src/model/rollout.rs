//! Whether the update of a control plane or a pool replaces its machines.

use kit::json::Json;
use kit::unfilled::is_unknown;
use shapes::capi::{MACHINE_POOL, MACHINE_SET, POOL_REFERENCES, POOL_VERSION};

use super::edit::{Difference, Edit};
use super::links::links_to_parts;
use super::pools::is_kubermatic_pool;
use crate::input::fields::is_kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rollout {
    None,
    /// Something changes, but the machines stay, or it is not known whether they do.
    Unsure,
    Certain,
}

/// A control plane's keys that start like these are checked separately, or only configure the rollout.
const JUDGED_APART: [&str; 9] = [
    "infrastructure",
    "machineNaming",
    "machineTemplate",
    "nodeDrainTimeout",
    "remediation",
    "replicas",
    "rollout",
    "upgradeAfter",
    "version",
];

pub fn of_control_plane(new: Json<'_>, old: Json<'_>) -> Rollout {
    let edit = Edit::of(new, old);
    if edit.refused().is_some() {
        return Rollout::None;
    }
    let template = |object| links_to_parts(object).first().map(|link| link.target.id());
    let is_open = [new, old].iter().any(|it| {
        is_unknown(it.text_at("spec.version")) || template(*it).is_some_and(|it| is_unknown(&it.name))
    });
    let is_asked = template(new).map(|it| (it.kind, it.name)) != template(old).map(|it| (it.kind, it.name))
        || is_another_version(new.at("spec.version"), old.at("spec.version"))
        || is_rolled_by_hand(new.get("spec"), old.get("spec"));
    let may_be_alone = [new, old].iter().any(|it| it.at("spec.replicas").as_i64().is_none_or(|it| it <= 1));
    let rolls = |it: &Difference<'_>| {
        edit.row.is_some_and(|row| {
            it.is_noticed()
                && row.covers(row.rolling, &it.field)
                && !(may_be_alone && row.covers(row.rolling_joined, &it.field))
        })
    };
    let has_machines = shapes::providers::edits_of(new.text_at("apiVersion"), new.text_at("kind"))
        .is_some_and(|row| !row.rolling.is_empty());
    if has_machines
        && !waits_for_deletions(new.get("spec"))
        && (is_asked && !is_open || edit.differences.iter().any(rolls))
    {
        Rollout::Certain
    } else if is_asked
        || edit.differences.iter().any(|it| !JUDGED_APART.iter().any(|key| it.field.starts_with(key)))
    {
        Rollout::Unsure
    } else {
        Rollout::None
    }
}

/// Labels and timeouts change in place.
pub fn of_pool(new: Json<'_>, old: Json<'_>) -> Rollout {
    let differs = |path: &str| !new.at(path).equals(old.at(path));
    if is_kubermatic_pool(new) {
        return if differs("spec.template") { Rollout::Certain } else { Rollout::None };
    }
    let references =
        POOL_REFERENCES.iter().flat_map(|path| ["kind", "name"].map(|key| format!("{path}.{key}")));
    let others = ["spec.template.spec.bootstrap.dataSecretName", "spec.template.spec.failureDomain"];
    let mut changed = Vec::from_iter(
        references.chain(others.map(str::to_owned)).filter(|it| new.text_at(it) != old.text_at(it)),
    );
    if is_another_version(new.at(POOL_VERSION), old.at(POOL_VERSION)) {
        changed.push(POOL_VERSION.to_owned());
    }
    let is_asked = is_rolled_by_hand(new.get("spec"), old.get("spec"));
    let is_sure =
        is_asked || changed.iter().any(|it| !is_unknown(new.text_at(it)) && !is_unknown(old.text_at(it)));
    // A MachineSet uses its template only for new Machines, and a MachinePool leaves rollouts to its provider.
    let is_up_to_others =
        is_kind(new, &MACHINE_SET) || is_kind(new, &MACHINE_POOL) || waits_for_deletions(new.get("spec"));
    if is_sure && !is_up_to_others && old.at("spec.replicas").as_i64() != Some(0) {
        Rollout::Certain
    } else if is_asked || !changed.is_empty() || differs("spec.failureDomains") {
        Rollout::Unsure
    } else {
        Rollout::None
    }
}

/// Cluster API's webhooks put a `v` before a version that lacks one.
pub fn is_another_version(new: Json<'_>, old: Json<'_>) -> bool {
    let [new, old] = [new, old].map(|it| it.as_str().map_or(it.source(), |it| it.trim_start_matches('v')));
    new != old
}

/// `spec` may also be an entry of a Cluster's topology.
pub fn is_rolled_by_hand(new_spec: Json<'_>, old_spec: Json<'_>) -> bool {
    let time = |spec: Json<'_>| {
        ["rollout.after", "rolloutAfter", "upgradeAfter"].map(|it| spec.text_at(it)).concat()
    };
    !time(new_spec).is_empty() && time(new_spec) != time(old_spec)
}

/// Under the strategy `OnDelete`, no machine goes until someone deletes it.
pub fn waits_for_deletions(spec: Json<'_>) -> bool {
    ["rollout.strategy.type", "strategy.type", "rolloutStrategy.type"]
        .iter()
        .any(|it| spec.text_at(it) == "OnDelete")
}
