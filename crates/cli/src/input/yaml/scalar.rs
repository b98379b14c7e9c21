//! What a scalar means to kubectl, with or without a tag.

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Number;
use shapes::yaml::Scalar;

use super::node::{Quoting, Value};

/// `tag` is what follows `!!`, or empty for a tag of another namespace.
pub fn resolve<'a>(
    text: Cow<'a, str>,
    quoting: Quoting,
    is_plain: bool,
    tag: Option<&str>,
) -> Result<Value<'a>, &'static str> {
    match tag {
        None if is_plain => Ok(typed(&text)?.unwrap_or(Value::Text(text, quoting))),
        Some(tag @ ("null" | "bool" | "int" | "float")) => match (tag, typed(&text)?) {
            ("null", Some(value @ Value::Null))
            | ("bool", Some(value @ Value::Bool(_)))
            | ("int" | "float", Some(value @ Value::Number(_))) => Ok(value),
            _ => Err("the value is not of the type that its tag names"),
        },
        Some("binary") => {
            let encoded: String = text.split_ascii_whitespace().collect();
            let bytes = BASE64_STANDARD.decode(encoded).map_err(|_| "the !!binary value is not base64")?;
            Ok(Value::Text(String::from_utf8_lossy(&bytes).into_owned().into(), quoting))
        }
        _ => Ok(Value::Text(text, quoting)),
    }
}

/// Returns `None` if the scalar is a string.
fn typed(text: &str) -> Result<Option<Value<'static>>, &'static str> {
    Ok(match Scalar::of(text) {
        Scalar::Null => Some(Value::Null),
        Scalar::Bool(value) => Some(Value::Bool(value)),
        Scalar::Integer(value) => Some(Value::Number(value.into())),
        Scalar::Large(value) => Some(Value::Number(value.into())),
        Scalar::Float(value) => Number::from_f64(value).map(Value::Number),
        Scalar::NotFinite => return Err("Kubernetes has no infinite or undefined numbers; quote the value"),
        Scalar::Text => None,
    })
}
