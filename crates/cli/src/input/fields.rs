//! Reads the fields of a manifest. A field of the wrong type reads as absent, since the schema check reports it.

use kit::json::{Json, Type, segments};
use kit::text::quoted;
use kit::{Kind, split_api_version};

pub fn group(object: Json<'_>) -> &str {
    split_api_version(object.text_at("apiVersion")).0
}

pub fn is_kind(object: Json<'_>, kind: &Kind) -> bool {
    object.text_at("kind") == kind.name && group(object) == kind.group.name
}

pub fn is_cluster(object: Json<'_>) -> bool {
    shapes::clusters::KINDS.iter().any(|kind| is_kind(object, kind))
}

/// Each value at a path that passes through lists, with its own path.
pub fn all_at<'j>(object: Json<'j>, path: &str) -> Vec<(String, Json<'j>)> {
    let mut found = vec![(String::new(), object)];
    for key in segments(path) {
        let mut members = Vec::new();
        for (parent, value) in found.iter().map(|(parent, map)| (parent, map.get(key))) {
            let path = || if parent.is_empty() { key.to_owned() } else { format!("{parent}.{key}") };
            match value.value_type() {
                Type::Null => {}
                Type::List => members.extend(
                    value.items().enumerate().map(|(index, item)| (format!("{}[{index}]", path()), item)),
                ),
                _ => members.push((path(), value)),
            }
        }
        found = members;
    }
    found
}

/// The deepest value along a finding's path, the keys that lead to it, and the rest of the path.
pub fn follow<'j, 'p>(object: Json<'j>, path: &'p str) -> (Json<'j>, Vec<&'j str>, &'p str) {
    let (mut value, mut keys, mut rest) = (object, Vec::new(), path);
    while let Some((key, child, after)) = step(value, rest.strip_prefix('.').unwrap_or(rest)) {
        keys.extend(key);
        (value, rest) = (child, after);
    }
    (value, keys, rest)
}

fn step<'j, 'p>(value: Json<'j>, path: &'p str) -> Option<(Option<&'j str>, Json<'j>, &'p str)> {
    if value.value_type() == Type::List {
        let (index, rest) = path.strip_prefix('[')?.split_once(']')?;
        return Some((None, value.items().nth(index.parse().ok()?)?, rest));
    }
    value.members().find_map(|(key, child)| Some((Some(key), child, after_key(path, key)?)))
}

/// The rest of a finding's path, if it starts with this key.
pub fn after_key<'p>(path: &'p str, key: &str) -> Option<&'p str> {
    match path.strip_prefix('[') {
        // The key is compared in `kit`'s quoted form, because that form cannot be parsed back.
        Some(bracketed) => bracketed.strip_prefix(&quoted(key))?.strip_prefix(']'),
        None => {
            let (first, rest) = path.split_at(path.find(['.', '[']).unwrap_or(path.len()));
            (!first.is_empty() && first == key).then_some(rest)
        }
    }
}

/// Returns the object's address in memory, which tells it from an equal copy.
pub fn address_of(object: Json<'_>) -> usize {
    object.source().as_ptr().addr()
}

pub fn value_of(json: Json<'_>) -> serde_json::Value {
    serde_json::from_str(json.source()).unwrap_or_default()
}
