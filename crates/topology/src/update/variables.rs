//! The variables that two versions of a ClusterClass define differently.

use std::collections::BTreeSet;

use kit::json::{Json, Type};
use rustc_hash::FxHashMap;

use crate::Class;

/// The keywords of a schema that are only for people to read.
const DOCUMENTATION: [&str; 4] = ["description", "example", "title", "x-metadata"];

pub(super) fn changed<'c>(one: &Class<'c>, other: &Class<'c>) -> BTreeSet<&'c str> {
    let is_changed = |name: &&str| match (one.variables.get(name), other.variables.get(name)) {
        (Some(one), Some(other)) => {
            one.is_required != other.is_required || !mean_the_same(one.schema, other.schema)
        }
        _ => true,
    };
    let mut changed = BTreeSet::new();
    changed.extend(one.variables.keys().copied().filter(is_changed));
    changed.extend(other.variables.keys().filter(|name| !one.variables.contains_key(*name)));
    changed
}

fn mean_the_same<'c>(one: Json<'c>, other: Json<'c>) -> bool {
    // A list of what is left to compare, since recursion would let nesting overflow a module's stack.
    let mut schemas = vec![(one, other)];
    while let Some((one, other)) = schemas.pop() {
        if !are_maps(one, other) || one.source() == other.source() {
            if one.equals(other) {
                continue;
            }
            return false;
        }
        for (keyword, one, other) in side_by_side(one, other) {
            match keyword {
                "items" | "additionalProperties" => schemas.push((one, other)),
                "properties" if are_maps(one, other) => {
                    schemas.extend(side_by_side(one, other).into_iter().map(|(_, one, other)| (one, other)));
                }
                _ if DOCUMENTATION.contains(&keyword) || one.equals(other) => {}
                _ => return false,
            }
        }
    }
    true
}

fn are_maps(one: Json<'_>, other: Json<'_>) -> bool {
    one.value_type() == Type::Map && other.value_type() == Type::Map
}

/// Each key of either map, with its value in both.
fn side_by_side<'c>(one: Json<'c>, other: Json<'c>) -> Vec<(&'c str, Json<'c>, Json<'c>)> {
    let mut others: FxHashMap<_, _> = other.members().collect();
    let mut pairs: Vec<_> =
        one.members().map(|(key, value)| (key, value, others.remove(key).unwrap_or(Json::MISSING))).collect();
    pairs.extend(others.into_iter().map(|(key, value)| (key, Json::MISSING, value)));
    pairs
}

#[cfg(test)]
mod tests {
    use kit::json::Document;
    use serde_json::json;

    use super::*;

    #[test]
    fn documentation_is_no_change_but_a_property_of_that_name_is() {
        let list_of = |properties| json!({"type": "array", "items": {"properties": properties}});
        let old = Document::parse(list_of(json!({"a": {"type": "string"}})).to_string()).unwrap();
        for (properties, is_same) in [
            (json!({"a": {"type": "string", "description": "The zone", "example": "b"}}), true),
            (json!({"a": {"type": "string", "default": "b"}}), false),
            (json!({"a": {"type": "string"}, "description": {"type": "string"}}), false),
            (json!({}), false),
        ] {
            let new = Document::parse(list_of(properties.clone()).to_string()).unwrap();
            assert_eq!(mean_the_same(old.root(), new.root()), is_same, "{properties}");
        }
    }
}
