//! Turns a CRD's structural schema into the JSON Schema of what a strict API server accepts.

use std::collections::BTreeSet;

use kit::json::{Json, Type};
use serde_json::{Map, Value, json};

use crate::input::fields::value_of;

const COPIED: [&str; 6] = ["minLength", "maxLength", "minItems", "maxItems", "maxProperties", "enum"];
const METADATA: [&str; 13] = [
    "name",
    "generateName",
    "namespace",
    "selfLink",
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "ownerReferences",
    "finalizers",
    "managedFields",
];

pub fn of_object(root: Json<'_>) -> Value {
    let mut schema = convert(root, false);
    let mut metadata = Map::from_iter(METADATA.map(|key| (key.to_owned(), json!(true))));
    let texts = json!({"type": "object", "additionalProperties": {"type": "string"}});
    metadata.extend(["labels", "annotations"].map(|key| (key.to_owned(), texts.clone())));
    // A controller writes the status, and SOPS takes its own records out as it decrypts.
    allow(&mut schema, &["apiVersion", "kind", "status", "sops"]);
    schema["properties"]["metadata"] = json!({"properties": metadata, "additionalProperties": false});
    schema
}

/// `is_free` says that the list around this schema keeps unknown fields.
fn convert(node: Json<'_>, is_free: bool) -> Value {
    let is_set = |key| node.get(key).as_bool() == Some(true);
    let is_free = is_free || is_set("x-kubernetes-preserve-unknown-fields");
    let mut schema = Value::Object(Map::new());
    for key in COPIED.into_iter().filter(|key| !node.get(key).is_null()) {
        schema[key] = value_of(node.get(key));
    }
    for (bound, exclusive) in [("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")] {
        if node.get(bound).value_type() == Type::Number {
            schema[if is_set(exclusive) { exclusive } else { bound }] = value_of(node.get(bound));
        }
    }
    let own_type = node.text_at("type");
    let types = if is_set("x-kubernetes-int-or-string") { vec!["integer", "string"] } else { vec![own_type] };
    if types != [""] {
        schema["type"] = types.into_iter().chain(is_set("nullable").then_some("null")).collect();
    }
    match own_type {
        "array" => schema["items"] = convert(node.get("items"), is_free),
        "object" => add_members(&mut schema, node, is_free),
        _ => {}
    }
    if is_set("x-kubernetes-embedded-resource") {
        allow(&mut schema, &["apiVersion", "kind", "metadata"]);
    }
    schema
}

fn add_members(schema: &mut Value, node: Json<'_>, is_free: bool) {
    let properties = node.get("properties");
    schema["properties"] = properties.members().map(|(key, it)| (key, convert(it, false))).collect();
    schema["additionalProperties"] = match node.get("additionalProperties") {
        values if values.value_type() == Type::Map => convert(values, false),
        other => (is_free || other.as_bool() == Some(true)).into(),
    };
    // The server fills in defaults first, and keeps a nullable field whose null bulkhead has taken out.
    let may_appear = |property: Json<'_>| {
        property.get("default").exists() || property.get("nullable").as_bool() == Some(true)
    };
    let required = node.get("required").items().filter_map(Json::as_str);
    schema["required"] =
        BTreeSet::from_iter(required.filter(|key| !may_appear(properties.get(key)))).into_iter().collect();
    if !node.get("minProperties").is_null() && !properties.members().any(|(_, it)| may_appear(it)) {
        schema["minProperties"] = value_of(node.get("minProperties"));
    }
}

fn allow(schema: &mut Value, keys: &[&str]) {
    keys.iter().for_each(|key| schema["properties"][key] = true.into());
    if let Some(required) = schema.get_mut("required").and_then(Value::as_array_mut) {
        required.retain(|it| !keys.iter().any(|key| it == key));
    }
}
