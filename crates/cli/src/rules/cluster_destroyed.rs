//! A Cluster leaves the tree.

use std::collections::{HashMap, HashSet};

use kit::Rule;
use kit::json::Json;
use shapes::capi::INFRASTRUCTURE_REFERENCE;

use super::faults::Faults;
use crate::input::fields::is_cluster;
use crate::input::{Manifest, Name};
use crate::model::{Fate, Step};

pub const CLUSTER_DESTROYED: Rule = Rule::warn(
    "cluster-destroyed",
    "A Cluster is removed from the repository, so the sync destroys it and its machines.",
);

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    if !step.change.is_whole {
        return;
    }
    let mut created = HashMap::new();
    for (manifest, new, _) in step.writes().filter(|(_, new, old)| !old.exists() && is_cluster(*new)) {
        for mark in marks(manifest) {
            created.entry(mark).or_insert(Name::of(new));
        }
    }
    let on_request = step.change.departures.iter().filter(|(_, fate)| matches!(fate, Fate::DeletedOnRequest));
    let on_request: HashSet<_> = on_request.map(|(old, _)| old.id).collect();
    for manifest in step.change.deletes.iter().filter(|manifest| is_cluster(manifest.json())) {
        let old = Name::of(manifest.json());
        let cause = if on_request.contains(&manifest.id) {
            "Argo CD's next sync with pruning"
        } else {
            "this change"
        };
        let problem = format!("{cause} destroys {old}, with its machines and all that runs on them");
        let remedy = match marks(manifest).find_map(|mark| created.get(&mark)) {
            Some(new) => format!(
                "It looks like {} to {new}, but that makes a new, empty cluster. Keep the name and the namespace.",
                if new.name == old.name { "a move" } else { "a rename" }
            ),
            None => {
                "To keep the cluster running, first turn off pruning for its objects in a change of its own."
                    .to_owned()
            }
        };
        faults.report(manifest, CLUSTER_DESTROYED.fault("", problem, remedy));
    }
}

/// What a Cluster is likely to share with its renamed or moved self, the most telling first.
fn marks(manifest: &Manifest) -> impl Iterator<Item = (&'static str, String)> {
    let cluster: Json<'_> = manifest.json();
    let name = cluster.text_at("metadata.name");
    let marks = [
        ("name", name.to_owned()),
        ("infrastructure", cluster.at(INFRASTRUCTURE_REFERENCE).source().to_owned()),
        (
            "file and spec",
            manifest.relative_path().map_or_else(String::new, |file| format!("{file:?}{}", spec(cluster))),
        ),
        ("spec", spec(cluster)),
    ];
    marks.into_iter().filter(|(_, value)| !value.is_empty())
}

/// The Cluster's own name is left out, because its parts usually contain it too.
fn spec(cluster: Json<'_>) -> String {
    cluster.get("spec").source().replace(cluster.text_at("metadata.name"), "")
}
