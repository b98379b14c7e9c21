//! A chart's values, put together as Helm does.

use std::hash::Hash;

use kit::json::Json;
use serde_json::{Map, Value};

use super::obstacle::{Gap, Obstacle, Unseen};
use crate::input::fields::value_of;
use crate::input::limits::DEPTH;
use crate::input::yaml;

/// `--set` pads a list up to the given index, so a larger index is ignored.
const MAX_INDEX: usize = 1_000;

#[derive(Clone, Default)]
pub struct Values {
    pub known: Map<String, Value>,
    /// This is set if some of the values could not be read.
    pub unseen: Option<Unseen>,
    pub gaps: Vec<Gap>,
    /// The texts in the values that come from Secrets.
    pub secrets: Vec<String>,
}

impl Values {
    pub fn add(&mut self, values: Json<'_>) {
        if let Value::Object(values) = value_of(values) {
            merge(&mut self.known, values);
        }
    }

    /// Adds a YAML document. `source` names it in a message, as in "the Secret fleet/shop".
    pub fn add_text(&mut self, text: &str, source: &str) {
        match yaml::value(text) {
            Some(Value::Object(mut values)) => {
                // SOPS keeps its own records beside the values, and changes them with each edit.
                values.remove("sops");
                merge(&mut self.known, values);
            }
            Some(Value::Null) => {}
            _ => self.add_unknown(source, text),
        }
    }

    /// Records values that cannot be read. `content` should change whenever those values do.
    pub fn add_unknown(&mut self, source: &str, content: impl Hash) {
        let obstacle = Obstacle::new(
            format!("the values in {source} are encrypted, broken or not in the repository"),
            "Check by hand what they change.",
        );
        self.gaps.push(Gap::new(source, &obstacle));
        Unseen::new((source, content), &obstacle).add_to(&mut self.unseen);
    }

    /// Sets one value as `helm --set` does, at a path such as `pools[0].size`.
    pub fn set(&mut self, path: &str, text: &str, is_string: bool) {
        let mut whole = Value::Object(std::mem::take(&mut self.known));
        let keys = Vec::from_iter(path.replace("\\.", "\0").split('.').map(|key| key.replace('\0', ".")));
        let is_shallow = path.matches(['.', '[']).count() < DEPTH;
        if is_shallow
            && let Some(place) = keys.iter().try_fold(&mut whole, |parent, key| step_into(parent, key))
        {
            *place = if is_string { text.into() } else { typed(text) };
        }
        if let Value::Object(known) = whole {
            self.known = known;
        }
    }
}

fn step_into<'v>(parent: &'v mut Value, step: &str) -> Option<&'v mut Value> {
    let mut parts = step.split('[');
    if !parent.is_object() {
        *parent = Map::new().into();
    }
    parts.clone().skip(1).try_fold(&mut parent[parts.next()?], |list, index| {
        let index: usize = index.strip_suffix(']')?.parse().ok().filter(|it| *it <= MAX_INDEX)?;
        if !list.is_array() {
            *list = Value::Array(Vec::new());
        }
        let items = list.as_array_mut()?;
        items.resize(items.len().max(index + 1), Value::Null);
        items.get_mut(index)
    })
}

fn typed(text: &str) -> Value {
    if let Some(items) =
        text.strip_prefix('{').and_then(|it| it.strip_suffix('}')).filter(|it| !it.contains('{'))
    {
        return items.split(',').map(typed).collect();
    }
    match text.to_ascii_lowercase().as_str() {
        "true" => true.into(),
        "false" => false.into(),
        "null" => Value::Null,
        _ if text.starts_with('0') && text != "0" => text.into(),
        _ => text.parse::<i64>().map_or_else(|_| text.into(), Value::from),
    }
}

/// Maps are merged, and all else is replaced. A null stays, because it removes a default of the chart.
pub fn merge(values: &mut Map<String, Value>, later: Map<String, Value>) {
    for (key, value) in later {
        match (values.get_mut(&key), value) {
            (Some(Value::Object(earlier)), Value::Object(later)) => merge(earlier, later),
            (_, value) => _ = values.insert(key, value),
        }
    }
}

/// Returns the values that Helm passes to the subchart at these keys.
pub fn of_subchart(values: &Value, keys: &[String]) -> Value {
    let mut own =
        keys.iter().fold(values, |values, key| &values[key]).as_object().cloned().unwrap_or_default();
    if let Some(global) = values.get("global").filter(|it| it.is_object()) {
        merge(&mut own, Map::from_iter([("global".to_owned(), global.clone())]));
    }
    own.into()
}

/// Returns every text and number in the value, at any depth.
pub fn texts_in(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Number(number) => vec![number.to_string()],
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        Value::Object(members) => members.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn later_values_win_and_paths_are_those_of_helm() {
        let mut values = Values::default();
        values.add_text("a: {b: 1, c: [x, z]}\nitems: [1]\nsops: {mac: m}", "one");
        values.add_text("a: {b: null, c: [w]}", "two");
        for (path, text) in [("a.c[1].size", "3"), (r"labels.example\.com/id", "007"), ("zones", "{a,true}")]
        {
            values.set(path, text, false);
        }
        values.set("port", "443", true);
        let expected = json!({
            "a": {"b": null, "c": ["w", {"size": 3}]}, "items": [1], "labels": {"example.com/id": "007"},
            "zones": ["a", true], "port": "443",
        });
        assert_eq!((Value::from(values.known), values.unseen.is_none()), (expected, true));
    }
}
