//! The fields that a provider fills into a template, which a ClusterClass's patches may rely on.

use kit::json::{Document, Json};
use serde_json::{Value, json};
use shapes::providers::aws::{CLUSTER_TEMPLATE, CLUSTER_TEMPLATE_DEFAULTS};
use topology::UNKNOWN;

use crate::input::fields::{is_kind, value_of};

/// Marks each missing default as unknown. Returns `None` if the template is already stored, or has no known defaults.
pub fn filled_in(template: Json<'_>) -> Option<Document> {
    if !is_kind(template, &CLUSTER_TEMPLATE) || !template.text_at("metadata.uid").is_empty() {
        return None;
    }
    let mut filled = value_of(template);
    for path in CLUSTER_TEMPLATE_DEFAULTS {
        let mut keys = ["spec", "template", "spec"].into_iter().chain(path.split('.'));
        if let Some(field) = keys.try_fold(&mut filled, member).filter(|field| field.is_null()) {
            *field = UNKNOWN.to_string().into();
        }
    }
    Document::parse(filled.to_string()).ok()
}

fn member<'v>(parent: &'v mut Value, key: &str) -> Option<&'v mut Value> {
    if parent.is_null() {
        *parent = json!({});
    }
    Some(parent.as_object_mut()?.entry(key).or_insert(Value::Null))
}
