//! Giant Swarm's App: a chart from a catalog, with values from ConfigMaps and Secrets.

use std::sync::Arc;

use super::contents::Contents;
use super::helm::{Chart, Release};
use super::known::Neighbours;
use super::package::Remote;
use super::tools::Tools;
use super::values::Values;
use crate::input::{Manifest, Name};

/// The priorities that the operator gives an extra configuration by default, the cluster's, and the user's.
const PRIORITIES: [i64; 3] = [25, 50, 100];

pub fn app(tools: Tools<'_>, holder: &Arc<Manifest>, neighbours: Neighbours<'_>) -> Contents {
    let (spec, Name { namespace, name, .. }) = (holder.json().get("spec"), Name::of(holder.json()));
    let mut sources = Vec::new();
    for (field, priority) in [("config", PRIORITIES[1]), ("userConfig", PRIORITIES[2])] {
        sources.extend(
            spec.get(field).members().map(|(kind, reference)| (kind == "secret", priority, reference)),
        );
    }
    for extra in spec.get("extraConfigs").items() {
        sources.push((
            extra.text_at("kind") == "secret",
            extra.get("priority").as_i64().unwrap_or(PRIORITIES[0]),
            extra,
        ));
    }
    // Secrets win over ConfigMaps, whatever their priority.
    sources.sort_by_key(|(is_secret, priority, _)| (*is_secret, *priority));
    let mut values = Values::default();
    for (is_secret, _, reference) in sources.into_iter().filter(|(.., it)| !it.text_at("name").is_empty()) {
        let kind = if is_secret { "Secret" } else { "ConfigMap" };
        let [namespace, name] = ["namespace", "name"].map(|key| reference.text_at(key));
        let key = neighbours
            .data(kind, namespace, name)
            .and_then(|data| data.into_keys().next())
            .unwrap_or_default();
        neighbours.add_values(&mut values, [kind, namespace, name, &key], "");
    }
    let [chart, version] = ["name", "version"].map(|key| spec.text_at(key).to_owned());
    let release = Release {
        holder,
        chart: Chart::Remote(Remote { name: chart, version, repository: String::new() }),
        name: name.to_owned(),
        namespace: spec.get("namespace").as_str().unwrap_or(namespace).to_owned(),
        values,
        file: tools.file_of(holder),
        obstacle: None,
    };
    release.install(tools)
}
