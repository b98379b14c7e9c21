//! Replaces the parts of a template that must not be shown with marks.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value};
use topology::UNKNOWN;

pub const MASKED: &str = "<masked>";
pub const MASKED_AND_CHANGED: &str = "<masked, changed>";

/// Masks every part of the value that differs from `witness`. Lists keep their length, and texts their number of lines.
pub fn keep_common(value: &mut Value, witness: &Value) {
    match (value, witness) {
        (Value::Object(members), Value::Object(others)) => {
            // A key may be made from a credential too.
            let count = members.len();
            members.retain(|key, _| others.contains_key(key));
            members.iter_mut().for_each(|(key, member)| keep_common(member, &others[key]));
            if members.len() < count {
                members.insert(MASKED.to_owned(), MASKED.into());
            }
        }
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            items.iter_mut().zip(others).for_each(|(item, other)| keep_common(item, other));
        }
        (Value::Array(items), Value::Array(others)) => {
            let others: HashSet<_> = others.iter().collect();
            items.iter_mut().filter(|item| !others.contains(&**item)).for_each(mask);
        }
        (Value::String(text), Value::String(other)) if text.contains('\n') => {
            let others: HashSet<_> = other.split('\n').collect();
            mask_lines(text, |line| !others.contains(line));
        }
        (value, _) if value != witness => mask(value),
        _ => {}
    }
}

/// A value that is unknown gives nothing away, and keeps its own mark.
pub fn mask(value: &mut Value) {
    if value.as_str().is_none_or(|text| !text.chars().eq([UNKNOWN])) {
        *value = MASKED.into();
    }
}

pub fn mask_lines(text: &mut String, mut is_secret: impl FnMut(&str) -> bool) {
    let lines = text.split('\n').map(|line| if is_secret(line) && !line.is_empty() { MASKED } else { line });
    *text = lines.collect::<Vec<_>>().join("\n");
}

/// Masks on both sides of a change what is masked on either, as when a password moves from a patch into a variable.
pub fn share_masks(one: &mut Value, other: &mut Value) {
    let is_masked = |value: &Value| value.as_str().is_some_and(|text| text.contains(MASKED));
    match (one, other) {
        (Value::Object(members), Value::Object(others)) => {
            for (key, member) in members {
                others.get_mut(key).into_iter().for_each(|other| share_masks(member, other));
            }
        }
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            // An item that is in both lists may only have moved, so it is not paired with a masked item.
            let shared = common_items(items, others);
            let [items, others] =
                [items, others].map(|list| list.iter_mut().filter(|it| !shared.contains(&**it)));
            items.zip(others).for_each(|(item, other)| share_masks(item, other));
        }
        (masked, plain) | (plain, masked) if is_masked(masked) && !is_masked(plain) && *plain != "" => {
            keep_common(plain, masked);
        }
        _ => {}
    }
}

fn common_items(items: &[Value], others: &[Value]) -> HashSet<Value> {
    let others: HashSet<_> = others.iter().collect();
    items.iter().filter(|item| others.contains(item)).cloned().collect()
}

/// A template as it is shown, and as it really is.
pub struct Masked<'t> {
    pub shown: &'t mut Value,
    pub real: &'t Value,
}

/// Flags each mark in `new` whose hidden value differs from those in the same field of `old`. Positions in lists and
/// texts do not count, since an added item or line shifts the others.
pub fn mark_changes(new: Masked<'_>, old: Masked<'_>) {
    let mut earlier: HashMap<String, HashSet<Value>> = HashMap::new();
    for_each_mark(old.shown, old.real, "", &mut |field, hidden| {
        earlier.entry(field.to_owned()).or_default().insert(hidden);
        MASKED
    });
    for_each_mark(new.shown, new.real, "", &mut |field, hidden| match earlier.get(field) {
        Some(values) if !values.contains(&hidden) => MASKED_AND_CHANGED,
        _ => MASKED,
    });
}

/// Gives `visit` the field of each mark and what the mark hides, and writes the mark that it returns.
fn for_each_mark(
    shown: &mut Value,
    real: &Value,
    field: &str,
    visit: &mut dyn FnMut(&str, Value) -> &'static str,
) {
    match (shown, real) {
        (Value::Object(members), Value::Object(all)) => {
            let dropped = all.iter().filter(|(key, _)| !members.contains_key(*key));
            let dropped = Value::Object(Map::from_iter(dropped.map(|(key, it)| (key.clone(), it.clone()))));
            for (key, member) in members {
                for_each_mark(member, all.get(key).unwrap_or(&dropped), &format!("{field}/{key}"), visit);
            }
        }
        (Value::Array(items), Value::Array(all)) => {
            items.iter_mut().zip(all).for_each(|(item, real)| for_each_mark(item, real, field, visit));
        }
        (Value::String(text), _) if text == MASKED => *text = visit(field, real.clone()).to_owned(),
        (Value::String(text), Value::String(whole)) if text != whole => {
            let lines = text.split('\n').zip(whole.split('\n'));
            let lines =
                lines.map(|(line, real)| if line == MASKED { visit(field, real.into()) } else { line });
            *text = lines.collect::<Vec<_>>().join("\n");
        }
        _ => {}
    }
}
