//! Kubernetes' syntax for labels. The API server does not apply it inside a MachineSet's spec.

use kit::text::quoted;
use kit::{Fault, Field};

use crate::INVALID_LABEL;

const MAX_NAME: usize = 63;
const MAX_PREFIX: usize = 253;

/// Returns the key's fault, or else the fault of its first invalid value. `consequence` is a clause.
pub fn fault(at: Field<'_>, key: &str, values: &[&str], consequence: &str) -> Option<Fault> {
    let (text, role, remedy) = if is_key(key) {
        let value = values.iter().find(|value| !value.is_empty() && !is_name(value))?;
        (
            *value,
            "value",
            "Use at most 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end.",
        )
    } else {
        (
            key,
            "key",
            "Use a name of at most 63 letters, digits, `-`, `_` and `.`, after an optional DNS subdomain and `/`.",
        )
    };
    let problem = format!("{} is not a valid label {role}, so {consequence}", quoted(text));
    Some(INVALID_LABEL.fault(at, problem, remedy).distinguished_by(text))
}

fn is_key(key: &str) -> bool {
    match key.split_once('/') {
        Some((prefix, name)) => is_subdomain(prefix) && is_name(name),
        None => is_name(key),
    }
}

fn is_name(name: &str) -> bool {
    name.len() <= MAX_NAME && is_word(name, b"-_.")
}

fn is_subdomain(prefix: &str) -> bool {
    prefix.len() <= MAX_PREFIX
        && !prefix.bytes().any(|byte| byte.is_ascii_uppercase())
        && prefix.split('.').all(|part| is_word(part, b"-"))
}

/// Whether the text is letters and digits, with these marks only between them.
fn is_word(text: &str, marks: &[u8]) -> bool {
    let bytes = text.as_bytes();
    [bytes.first(), bytes.last()].iter().all(|end| end.is_some_and(u8::is_ascii_alphanumeric))
        && bytes.iter().all(|byte| byte.is_ascii_alphanumeric() || marks.contains(byte))
}
