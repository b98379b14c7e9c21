//! Copies of a ClusterClass and a Cluster in which what is yet to be filled in is unknown to the patches.

use kit::json::{Document, Json};
use kit::unfilled::{is_unknown, is_unknown_template, may_hold_unknown};
use serde_json::Value;
use topology::{MAX_STEPS, UNKNOWN};

use crate::input::fields::value_of;

/// The work of rendering one Cluster. The CLI has no webhook timeout, so it allows more steps than a module does.
pub const STEPS: usize = 20 * MAX_STEPS;

const DECISIVE_IN_CLUSTER: &[&str] = &["value", "version", "clusterNetwork"];
/// A patch may read these too, but a rendered template is clearer with them as they are written.
const NAMES_IN_CLUSTER: &[&str] = &["name", "namespace"];
const DECISIVE_IN_CLASS: &[&str] = &["default", "enum", "enabledIf", "valueFrom"];

/// Masks the ClusterClass. Returns `None` if it has nothing to mask.
pub fn masked_class(class: Json<'_>) -> Option<Document> {
    masked(class, DECISIVE_IN_CLASS)
}

/// Masks the Cluster except for its names. Returns `None` if it has nothing to mask.
pub fn masked_cluster(cluster: Json<'_>) -> Option<Document> {
    masked(cluster, DECISIVE_IN_CLUSTER)
}

/// Masks the Cluster, and its names too. Returns `None` if it has nothing to mask.
pub(super) fn masked_cluster_inputs(cluster: Json<'_>) -> Option<Document> {
    masked(cluster, &[DECISIVE_IN_CLUSTER, NAMES_IN_CLUSTER].concat())
}

fn masked(object: Json<'_>, keys: &[&str]) -> Option<Document> {
    let mut value = may_hold_unknown(object.source()).then(|| value_of(object))?;
    (mask(&mut value, "", keys, false) > 0).then(|| Document::parse(value.to_string()).ok())?
}

fn mask(value: &mut Value, key: &str, keys: &[&str], is_decisive: bool) -> usize {
    let is_decisive = is_decisive || keys.contains(&key);
    let is_unfilled = if matches!(key, "template" | "enabledIf") { is_unknown_template } else { is_unknown };
    match value {
        Value::String(text) if is_decisive && is_unfilled(text) => {
            *text = UNKNOWN.to_string();
            1
        }
        Value::Array(list) => list.iter_mut().map(|item| mask(item, "", keys, is_decisive)).sum(),
        Value::Object(map) => map.iter_mut().map(|(key, it)| mask(it, key, keys, is_decisive)).sum(),
        _ => 0,
    }
}
