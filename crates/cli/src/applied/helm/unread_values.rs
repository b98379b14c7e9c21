//! Finds the values that are meant for a subchart and are not nested under its key. Helm silently ignores those.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::applied::cluster_charts;
use crate::applied::contents::UnreadValue;
use crate::applied::package::{Dependency, Package};
use crate::applied::resemblance::is_cluster_chart_name;
use crate::applied::values::texts_in;
use crate::input::Manifest;

pub fn find(package: &Package, values: &Map<String, Value>, subject: &Arc<Manifest>) -> Vec<UnreadValue> {
    let dependencies = &package.dependencies;
    let is_passed_on = |key: &str| {
        ["global", "tags"].contains(&key)
            || dependencies.iter().any(|it| it.key == key)
            || is_vendored(package, key)
    };
    let meant_for = |key: &str| {
        dependencies.iter().find(|Dependency { name, defaults, .. }| match defaults {
            Some(defaults) if defaults.contains_key(key) => true,
            _ => {
                defaults.is_none()
                    && (is_cluster_chart_name(name) || cluster_charts::row_of(name, &Value::Null).is_some())
            }
        })
    };
    let outer =
        values.iter().filter(|(key, value)| !value.is_null() && !is_passed_on(key) && !is_for_anchors(key));
    let mut candidates = Vec::from_iter(outer.filter_map(|(key, value)| Some((key, value, meant_for(key)?))));
    if candidates.is_empty() {
        return Vec::new();
    }
    let text = own_text(package, values);
    if may_read_any_value(&text) {
        return Vec::new();
    }
    let words: HashSet<_> = text.split(|it: char| !it.is_alphanumeric() && !"-_".contains(it)).collect();
    // A YAML anchor at the top may hold what an alias repeats under the subchart.
    let is_repeated = |value: &Value| {
        !value.is_boolean()
            && dependencies.iter().filter_map(|it| values.get(&it.key)).any(|it| holds(it, value))
    };
    candidates.retain(|(key, value, _)| !words.contains(key.as_str()) && !is_repeated(value));
    let unread = |(key, _, subchart): (&String, _, &Dependency)| UnreadValue {
        subject: Arc::clone(subject),
        key: key.clone(),
        subchart: subchart.key.clone(),
    };
    candidates.into_iter().map(unread).collect()
}

/// Concatenates all text that can read the outermost chart's values: its templates, its conditions, and templates among
/// the values.
fn own_text(package: &Package, values: &Map<String, Value>) -> String {
    let folder = Path::new(package.path());
    let is_template = |path: &Path| {
        !["Chart.yaml", "values.yaml", "charts"].iter().any(|it| path.starts_with(folder.join(it)))
    };
    let files = package
        .files
        .iter()
        .filter(|(path, bytes)| is_template(path) && bytes.windows(2).any(|it| it == b"{{"));
    let templates = files.map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned());
    let chart =
        package.files.get(&folder.join("Chart.yaml")).and_then(|it| serde_json::from_slice::<Value>(it).ok());
    let dependencies = chart.iter().filter_map(|it| it["dependencies"].as_array()).flatten();
    let conditions = dependencies.flat_map(|it| [&it["condition"], &it["import-values"]]).flat_map(texts_in);
    let in_values = values.values().flat_map(texts_in).filter(|it| it.contains("{{"));
    Vec::from_iter(templates.chain(conditions).chain(in_values)).join("\n")
}

/// Whether the templates take the values as a whole, or call a library that may read any of them.
fn may_read_any_value(text: &str) -> bool {
    let names_after = |word: &'static str| text.split(word).skip(1).filter_map(|rest| rest.split('"').next());
    let defined: HashSet<_> = names_after("define \"").collect();
    text.split(".Values").skip(1).any(|rest| !rest.starts_with('.'))
        || names_after("include \"").chain(names_after("template \"")).any(|name| !defined.contains(name))
}

/// A merge key copies the members of a map.
fn holds(outer: &Value, wanted: &Value) -> bool {
    let is_merged =
        wanted.as_object().is_some_and(|members| members.iter().all(|(key, it)| outer.get(key) == Some(it)));
    let members = outer.as_object().into_iter().flat_map(Map::values);
    outer == wanted
        || is_merged
        || members.chain(outer.as_array().into_iter().flatten()).any(|it| holds(it, wanted))
}

/// Helm also installs a subchart in `charts` that `Chart.yaml` does not list.
fn is_vendored(package: &Package, name: &str) -> bool {
    let folder = Path::new(package.path()).join("charts");
    let mut entries =
        package.files.keys().filter_map(|it| it.strip_prefix(&folder).ok()?.iter().next()?.to_str());
    entries.any(|entry| entry.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('-')))
}

/// By convention, a key that starts like this only holds YAML anchors.
fn is_for_anchors(key: &str) -> bool {
    key.starts_with(['_', '.']) || key.starts_with("x-")
}
