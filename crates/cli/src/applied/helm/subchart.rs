//! A dependency of a chart, and the values that it gets.

use serde_json::Value;

use crate::applied::package::{Remote, Subchart, Switch};
use crate::applied::values::of_subchart;

impl Subchart {
    pub(super) fn of(dependency: &Value, locked: &Value, parent: &Self) -> Self {
        let text = |value: &Value, key: &str| value[key].as_str().unwrap_or_default().to_owned();
        let mut locks = locked["dependencies"].as_array().into_iter().flatten();
        let lock = locks.find(|it| it["name"] == dependency["name"]);
        let asked = text(dependency, "version");
        let is_exact = semver::Version::parse(asked.trim_start_matches('v')).is_ok();
        let version = match lock {
            Some(lock) if !is_exact => text(lock, "version"),
            _ => asked,
        };
        let (name, repository) = (text(dependency, "name"), text(dependency, "repository"));
        let key = dependency["alias"].as_str().unwrap_or(&name).to_owned();
        let pointer = |path: &str| {
            let keys = parent.keys.iter().map(String::as_str).chain(path.trim().split('.'));
            keys.flat_map(|key| ["/", key]).collect()
        };
        let tags = dependency["tags"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let switch = Switch {
            conditions: text(dependency, "condition").split_terminator(',').map(pointer).collect(),
            tags: tags.map(|tag| format!("/tags/{tag}")).collect(),
        };
        Self {
            remote: Remote { name, version, repository },
            keys: parent.keys.iter().cloned().chain([key]).collect(),
            switches: parent.switches.iter().cloned().chain([switch]).collect(),
        }
    }

    /// Returns the subchart's share of the outermost chart's values, or `None` if those turn it off.
    pub fn values_in(&self, values: &Value) -> Option<Value> {
        let setting = |pointer: &String| values.pointer(pointer)?.as_bool();
        let is_on = |Switch { conditions, tags }: &Switch| {
            conditions
                .iter()
                .find_map(setting)
                .or_else(|| tags.iter().filter_map(setting).max())
                .unwrap_or(true)
        };
        self.switches.iter().all(is_on).then(|| of_subchart(values, &self.keys))
    }
}
