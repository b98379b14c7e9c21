//! The type of a scalar without quotes, as go-yaml v2 resolves it. Timestamps stay strings there.

use serde_json::Value;

use super::Stop;
use crate::document::number;

pub(super) fn resolve(text: String) -> Result<Value, Stop> {
    Ok(match text.as_str() {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => true.into(),
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => false.into(),
        // JSON has no such numbers, so Go fails on one unless a later duplicate drops it.
        other if matches!(unsigned(other), ".inf" | ".Inf" | ".INF" | ".nan" | ".NaN" | ".NAN") => {
            return Err(Stop::Unknown);
        }
        other if other.starts_with('.') => float(other).unwrap_or(Value::String(text)),
        other if other.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '+' | '-')) => {
            let digits = other.replace('_', "");
            integer(&digits).or_else(|| float(&digits)).unwrap_or(Value::String(text))
        }
        _ => Value::String(text),
    })
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn integer(text: &str) -> Option<Value> {
    let lower = unsigned(text).to_ascii_lowercase();
    let prefixed = [("0x", 16), ("0o", 8), ("0b", 2), ("0", 8), ("", 10)];
    let (digits, radix) =
        prefixed.into_iter().find_map(|(prefix, radix)| Some((lower.strip_prefix(prefix)?, radix)))?;
    let size = u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
    if text.starts_with('-') { 0_i64.checked_sub_unsigned(size).map(Value::from) } else { Some(size.into()) }
}

fn float(text: &str) -> Option<Value> {
    text.parse().ok().filter(|value: &f64| value.is_finite()).map(number)
}
