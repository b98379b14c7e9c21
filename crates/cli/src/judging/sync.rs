//! The requests that a GitOps tool sends to get from one state of a tree to the next.

use std::collections::{HashMap, HashSet};

use kit::ObjectId;
use kit::json::{Json, Type};

use super::Change;
use crate::input::{Manifest, Origin};

impl<'a> Change<'a> {
    pub fn between(before: impl Iterator<Item = &'a Manifest>, after: &'a [Manifest]) -> Self {
        let before: Vec<_> = before.map(|manifest| (ObjectId::of(manifest.json()), manifest)).collect();
        let mut copies: HashMap<&ObjectId, Vec<&Manifest>> = HashMap::new();
        before.iter().for_each(|(id, manifest)| copies.entry(id).or_default().push(manifest));

        let mut change = Self::default();
        let mut remaining = HashSet::new();
        for manifest in after {
            let id = ObjectId::of(manifest.json());
            let copies = copies.get(&id).map_or(&[][..], Vec::as_slice);
            // A tree with a folder for each environment has one name several times.
            let old = copies.iter().rfind(|old| in_same_file(old, manifest)).or(copies.last());
            if copies.iter().any(|old| is_equal(old.json(), manifest.json())) {
                change.unchanged.push(manifest);
            } else {
                change.writes.push((manifest, old.copied()));
            }
            remaining.insert(id);
        }
        for (_, manifest) in before.iter().filter(|(id, _)| !remaining.contains(id)) {
            if is_kept(manifest.json()) { &mut change.kept } else { &mut change.deletes }.push(manifest);
        }
        change
    }
}

fn in_same_file(one: &Manifest, other: &Manifest) -> bool {
    matches!((&one.origin, &other.origin), (Origin::Text(one, _), Origin::Text(other, _)) if one.relative == other.relative)
}

/// The order of keys does not count.
fn is_equal(one: Json<'_>, other: Json<'_>) -> bool {
    if one.source() == other.source() {
        return true;
    }
    match (one.value_type(), other.value_type()) {
        (Type::List, Type::List) => {
            one.items().count() == other.items().count()
                && one.items().zip(other.items()).all(|(a, b)| is_equal(a, b))
        }
        (Type::Map, Type::Map) => {
            let others: HashMap<_, _> = other.members().collect();
            one.members().count() == others.len()
                && one
                    .members()
                    .all(|(key, value)| others.get(key).is_some_and(|other| is_equal(value, *other)))
        }
        (Type::String, Type::String) => one.as_str() == other.as_str(),
        _ => false,
    }
}

/// Whether Flux, Argo CD or Helm is told to leave the object when it goes from the tree.
fn is_kept(object: Json<'_>) -> bool {
    let value = |map, key| object.get("metadata").get(map).get(key).as_str().unwrap_or_default();
    let says = |map, key, wanted| value(map, key).trim().eq_ignore_ascii_case(wanted);
    let flux = |key| says("annotations", key, "disabled") || says("labels", key, "disabled");
    flux("kustomize.toolkit.fluxcd.io/prune")
        || flux("kustomize.toolkit.fluxcd.io/reconcile")
        || says("annotations", "helm.sh/resource-policy", "keep")
        || value("annotations", "argocd.argoproj.io/sync-options")
            .split(',')
            .any(|it| it.trim() == "Prune=false")
}
