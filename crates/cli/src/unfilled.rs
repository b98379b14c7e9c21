//! What is yet to be filled in, where it could change what a ClusterClass's patches do.

use kit::json::{Document, Json};
use serde_json::Value;
use topology::UNKNOWN;

use crate::fields::{has_variable, is_unknown, value_of};

const DECISIVE_IN_CLUSTER: &[&str] = &["value", "version", "clusterNetwork"];
const DECISIVE_IN_CLASS: &[&str] = &["default", "enum", "enabledIf", "valueFrom"];

/// A class, or one of its patches, with those texts made unknown. `None` if it has none.
pub fn masked_class(class: Json<'_>) -> Option<Document> {
    masked(class, DECISIVE_IN_CLASS)
}

/// A Cluster with those texts made unknown. `None` if it has none.
pub fn masked_cluster(cluster: Json<'_>) -> Option<Document> {
    masked(cluster, DECISIVE_IN_CLUSTER)
}

/// Whether a patch's output may be no YAML only because a script in it has a variable. Scripts are not masked, since
/// most of their variables are the shell's.
pub fn may_explain(failure: &str, class: Json<'_>, cluster: Json<'_>) -> bool {
    let sources = [class.at("spec.patches"), class.at("spec.variables"), cluster.at("spec.topology")];
    failure.contains(topology::NOT_YAML) && sources.iter().any(|it| has_variable(it.source()))
}

fn masked(object: Json<'_>, keys: &[&str]) -> Option<Document> {
    let mut value =
        ["$", "ENC["].iter().any(|mark| object.source().contains(mark)).then(|| value_of(object))?;
    (mask(&mut value, keys, false) > 0).then(|| Document::parse(value.to_string()).ok())?
}

fn mask(value: &mut Value, keys: &[&str], is_under_key: bool) -> usize {
    match value {
        Value::String(text) if is_under_key && (is_unknown(text) || has_variable_in_action(text)) => {
            *text = UNKNOWN.to_string();
            1
        }
        Value::Array(list) => list.iter_mut().map(|item| mask(item, keys, is_under_key)).sum(),
        Value::Object(map) => {
            map.iter_mut().map(|(key, it)| mask(it, keys, is_under_key || keys.contains(&key.as_str()))).sum()
        }
        _ => 0,
    }
}

fn has_variable_in_action(template: &str) -> bool {
    template.split("{{").skip(1).any(|rest| has_variable(rest.split("}}").next().unwrap_or(rest)))
}
