//! Whether a rendered template differs from an earlier one, when parts of either are unknown.

use kit::json::Json;
use serde_json::Value;
use topology::UNKNOWN;

use crate::input::fields::value_of;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alteration {
    /// The known parts are equal, but the unknown parts are made from different inputs.
    Possible,
    Certain,
}

/// Returns all inputs of a template, so that equal recipes imply equal unknown parts. A variable or builtin counts only
/// if the patches could read it. `entry` is the pool or the control plane in the Cluster's topology.
pub fn recipe(patches: &[Json<'_>], class: Json<'_>, cluster: Json<'_>, entry: Json<'_>) -> Vec<Value> {
    let reads_all = patches.iter().any(|it| it.get("external").exists() || takes_whole_group(it.source()));
    let is_read = |name: &str| reads_all || patches.iter().any(|patch| patch.source().contains(name));
    let topology = cluster.at("spec.topology");
    let lists = [class.at("spec.variables"), topology.get("variables"), entry.at("variables.overrides")];
    let variables = lists.into_iter().flat_map(Json::items).filter(|it| is_read(it.text_at("name")));
    let builtins = [
        ("version", topology.get("version")),
        ("network", cluster.at("spec.clusterNetwork")),
        ("replicas", entry.get("replicas")),
        ("metadata", entry.get("metadata")),
        ("metadata", cluster.at("metadata.labels")),
        ("metadata", cluster.at("metadata.annotations")),
    ];
    let builtins = builtins.into_iter().filter(|(name, _)| is_read(name)).map(|(_, value)| value);
    patches.iter().copied().chain(variables).chain(builtins).map(value_of).collect()
}

/// Whether a patch reads values without naming them, as `toJson .builtin.cluster` does. `source` is JSON.
fn takes_whole_group(source: &str) -> bool {
    let groups = ["builtin", "cluster", "topology", "controlPlane", "machineDeployment", "machinePool"];
    let is_group =
        |chain: &str| chain.contains("builtin") && groups.iter().any(|group| chain.ends_with(group));
    let mut chains = source
        .split("\\n")
        .flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && !"_.$".contains(it)));
    chains.any(|chain| matches!(chain, "." | "$") || is_group(chain))
}

/// Whether the two differ whatever their unknowns are.
pub fn surely_differ(one: Option<&Value>, other: Option<&Value>) -> bool {
    let is_unknown =
        |value: Option<&Value>| value.and_then(Value::as_str).is_some_and(|it| it.contains(UNKNOWN));
    match (one, other) {
        _ if is_unknown(one) || is_unknown(other) => false,
        (Some(Value::Object(one)), Some(Value::Object(other))) => {
            let mut keys = one.keys().chain(other.keys().filter(|key| !one.contains_key(*key)));
            keys.any(|key| surely_differ(one.get(key), other.get(key)))
        }
        (Some(Value::Array(one)), Some(Value::Array(other))) if one.len() == other.len() => {
            one.iter().zip(other).any(|(one, other)| surely_differ(Some(one), Some(other)))
        }
        _ => one != other,
    }
}
