//! Cluster API deletes a Cluster's pools, control plane and infrastructure with it, whatever their marks against pruning.

use std::collections::{HashMap, HashSet};

use kit::json::Json;
use shapes::capi::CLUSTER;

use super::change::Change;
use super::clusters::cluster_of;
use super::links::links_to_parts;
use super::pools::is_cluster_api_pool;
use crate::input::fields::is_kind;
use crate::input::{Manifest, Name};

/// Maps each object that goes with a deleted Cluster to that Cluster. An object that the sync still applies comes back,
/// so only those that have left the files, and those of the context, are counted.
pub fn taken_by_clusters<'a>(change: &Change<'a>, context: &[&'a Manifest]) -> HashMap<Name<'a>, Name<'a>> {
    let deleted = change.deletes.iter().map(|old| old.json()).filter(|old| is_kind(*old, &CLUSTER));
    let clusters: HashSet<_> = deleted.clone().map(Name::of).collect();
    if clusters.is_empty() {
        return HashMap::new();
    }
    let parts_of =
        |cluster| links_to_parts(cluster).into_iter().map(move |it| (it.target, Name::of(cluster)));
    let parts: HashMap<_, _> = deleted.flat_map(parts_of).collect();
    let cluster = |object: Json<'a>| match is_cluster_api_pool(object) {
        true => clusters.get(&cluster_of(object)).copied(),
        false => parts.get(&Name::of(object)).copied(),
    };
    let written = change.writes.iter().map(|(new, _)| new);
    let applied: HashSet<_> = change.unchanged.iter().chain(written).map(|it| Name::of(it.json())).collect();
    let others = change.kept.iter().chain(context).map(|it| it.json());
    others
        .filter_map(|it| Some((Name::of(it), cluster(it)?)))
        .filter(|(it, _)| !applied.contains(it))
        .collect()
}
