//! The edits with which a fault is repaired.

use serde_json::{Map, Value};

use crate::json::{Json, segments};

/// A repair passes through a `Value`, which can take eighty times the object's size.
pub(crate) const MAX_REPAIRED_BYTES: usize = 512 << 10;

/// `path` is dotted, and maps that are missing along it are made.
pub enum Edit {
    Set { path: &'static str, value: Value },
    Append { path: &'static str, value: Value },
}

/// The object with the edits made, as JSON. `None` if something else stands where an edit needs a map or a list.
pub(crate) fn apply(object: Json<'_>, edits: Vec<Edit>) -> Option<String> {
    let mut object: Value = serde_json::from_str(object.source()).ok()?;
    for edit in edits {
        match edit {
            Edit::Set { path, value } => *field(&mut object, path)? = value,
            Edit::Append { path, value } => {
                or_empty(field(&mut object, path)?, Value::Array(Vec::new())).as_array_mut()?.push(value);
            }
        }
    }
    serde_json::to_string(&object).ok()
}

fn field<'v>(object: &'v mut Value, path: &str) -> Option<&'v mut Value> {
    segments(path).try_fold(object, |parent, key| {
        Some(or_empty(parent, Value::Object(Map::new())).as_object_mut()?.entry(key).or_insert(Value::Null))
    })
}

fn or_empty(field: &mut Value, empty: Value) -> &mut Value {
    if field.is_null() {
        *field = empty;
    }
    field
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::json::Document;

    #[test]
    fn other_fields_stay_and_nothing_is_replaced_to_make_room() {
        let object = Document::parse(r#"{"a":{"big":9223372036854775807,"l":[null]}}"#).unwrap();
        let edits = vec![
            Edit::Append { path: "a.l", value: json!({}) },
            Edit::Set { path: "b.c", value: json!("d") },
        ];
        assert_eq!(
            apply(object.root(), edits).unwrap(),
            r#"{"a":{"big":9223372036854775807,"l":[null,{}]},"b":{"c":"d"}}"#
        );
        assert_eq!(apply(object.root(), vec![Edit::Append { path: "a.big", value: json!(1) }]), None);
    }
}
