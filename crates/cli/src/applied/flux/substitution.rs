//! Flux's substitution of variables after a build. A variable whose value is not known stays as it is written.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::input::limits::{FILE_BYTES, NESTING};
use crate::input::yaml;

/// An object is far smaller than this, so a text that grows past it is left as it is.
const MAX_TEXT: usize = FILE_BYTES as usize / 64;

#[derive(Default)]
pub struct Variables {
    pub known: BTreeMap<String, String>,
    /// These variables are set, but their values are encrypted.
    pub encrypted: BTreeMap<String, String>,
    /// Whether a ConfigMap or a Secret that is not in the repository may set more.
    pub may_have_more: bool,
}

impl Variables {
    /// Fills in the variables, and adds the encrypted values that would have been used to `unread`.
    pub fn fill<'v>(&'v self, value: &mut Value, unread: &mut BTreeSet<&'v str>) {
        match value {
            Value::String(text) if text.contains('$') => {
                let filled = self.fill_text(text, 0, unread);
                // Flux substitutes in YAML, where a value without quotes takes the type of what is filled in.
                let parsed = (is_written_bare(text) && !filled.contains("${"))
                    .then(|| yaml::value(&format!("a: {filled}")));
                *value = parsed.flatten().map_or(filled.into(), |mut it| it["a"].take());
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.fill(item, unread)),
            Value::Object(members) => {
                for (key, mut member) in std::mem::take(members) {
                    self.fill(&mut member, unread);
                    members.insert(self.fill_text(&key, 0, unread), member);
                }
            }
            _ => {}
        }
    }

    fn fill_text<'v>(&'v self, text: &str, depth: usize, unread: &mut BTreeSet<&'v str>) -> String {
        let (mut filled, mut rest) = (String::new(), text);
        while filled.len() < MAX_TEXT
            && let Some((before, after)) = rest.split_once('$')
        {
            filled += before;
            let Some(inside) = after.strip_prefix('{') else {
                filled.push('$');
                rest = after.strip_prefix('$').unwrap_or(after);
                continue;
            };
            let Some(end) = closing_brace(inside) else { return filled + "$" + after };
            let expression = &inside[..end];
            filled +=
                &self.evaluate(expression, depth, unread).unwrap_or_else(|| format!("${{{expression}}}"));
            rest = &inside[end + 1..];
        }
        filled + rest
    }

    fn evaluate<'v>(
        &'v self,
        expression: &str,
        depth: usize,
        unread: &mut BTreeSet<&'v str>,
    ) -> Option<String> {
        let (counts, expression) =
            expression.strip_prefix('#').map_or((false, expression), |rest| (true, rest));
        let end = expression.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(expression.len());
        let (name, operation) = expression.split_at(end);
        if let Some(encrypted) = self.encrypted.get(name) {
            unread.insert(encrypted);
            return None;
        }
        let value = self.known.get(name).map(String::as_str);
        if let Some(default) = [":=", ":-", "="].iter().find_map(|it| operation.strip_prefix(it)) {
            return match value {
                Some(value) if !value.is_empty() => Some(value.to_owned()),
                None if self.may_have_more => None,
                _ => (depth < NESTING).then(|| self.fill_text(default, depth + 1, unread)),
            };
        }
        if counts { Some(value?.len().to_string()) } else { transform(value?, operation) }
    }
}

/// Returns `None` if the operation has a pattern or a variable in it.
fn transform(value: &str, operation: &str) -> Option<String> {
    let (first, others) = value.split_at(value.chars().next().map_or(0, char::len_utf8));
    let (sign, argument) =
        operation.split_at(operation.find(|it| !"/#%^,:".contains(it)).unwrap_or(operation.len()));
    let (old, new) = argument.split_once('/').unwrap_or((argument, ""));
    Some(match sign {
        _ if argument.contains(['$', '*', '?', '[', '\\']) => return None,
        "" if argument.is_empty() => value.to_owned(),
        "^^" => value.to_uppercase(),
        ",," => value.to_lowercase(),
        "^" => first.to_uppercase() + others,
        "," => first.to_lowercase() + others,
        "#" | "##" => value.strip_prefix(argument).unwrap_or(value).to_owned(),
        "%" | "%%" => value.strip_suffix(argument).unwrap_or(value).to_owned(),
        "/" => value.replacen(old, new, 1),
        "//" if value.len() * new.len() < MAX_TEXT => value.replace(old, new),
        ":" => {
            let mut numbers = argument.split(':').map(str::parse::<usize>);
            let rest = value.get(numbers.next()?.ok()?.min(value.len())..)?;
            rest.get(..numbers.next().unwrap_or(Ok(rest.len())).ok()?.min(rest.len()))?.to_owned()
        }
        _ => return None,
    })
}

fn closing_brace(inside: &str) -> Option<usize> {
    let mut open = 1;
    inside.char_indices().find_map(|(at, character)| {
        open += i32::from(character == '{' && inside[..at].ends_with('$')) - i32::from(character == '}');
        (open == 0).then_some(at)
    })
}

/// Whether Kustomize writes the text without quotes.
fn is_written_bare(text: &str) -> bool {
    !text.starts_with(|it: char| " \t!\"#%&'*,>@[]`{|}".contains(it))
        && !text.ends_with([' ', ':'])
        && !["- ", "? "].iter().any(|it| text.starts_with(it))
        && ![": ", " #", "\n", "\t"].iter().any(|it| text.contains(it))
}
