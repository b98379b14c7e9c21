//! Whether a file leaves a field unknown.

use kit::json::Json;
use kit::unfilled::is_unknown;

use crate::input::Name;
use crate::input::fields::follow;

/// Whether the field is unknown, holds something unknown, or lies behind an unknown key or value.
pub fn is_unknown_at(object: Json<'_>, path: &str) -> bool {
    let (value, keys, rest) = follow(object, path);
    keys.iter().any(|key| is_unknown(key))
        || if rest.is_empty() {
            !keys.is_empty() && holds_unknown_in(object.text_at("metadata.namespace"), value)
        } else {
            is_unknown_text(value) || value.members().any(|(key, _)| is_unknown(key))
        }
}

pub fn holds_unknown(value: Json<'_>) -> bool {
    holds_unknown_in("", value)
}

/// A reference whose namespace is spelt like its object's means that same namespace, whatever is filled in.
fn holds_unknown_in(namespace: &str, value: Json<'_>) -> bool {
    let is_own_namespace = |key, member: Json<'_>| key == "namespace" && member.as_str() == Some(namespace);
    is_unknown_text(value)
        || value.items().any(|item| holds_unknown_in(namespace, item))
        || value.members().any(|(key, member)| {
            is_unknown(key) || !is_own_namespace(key, member) && holds_unknown_in(namespace, member)
        })
}

pub fn is_unknown_text(value: Json<'_>) -> bool {
    value.as_str().is_some_and(is_unknown)
}

/// Whether a variable, SOPS or a ClusterClass's patch leaves the text unknown.
pub fn is_open(text: &str) -> bool {
    is_unknown(text) || text.contains(topology::UNKNOWN)
}

pub fn is_unknown_name(Name { namespace, name, .. }: Name<'_>) -> bool {
    is_unknown(namespace) || is_unknown(name)
}
