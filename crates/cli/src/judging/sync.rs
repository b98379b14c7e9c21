//! The requests that a GitOps tool sends to get from one state of a tree to the next.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use kit::ObjectId;
use kit::json::Json;

use super::Change;
use crate::input::{Manifest, Origin};

impl<'a> Change<'a> {
    pub fn between(before: impl Iterator<Item = &'a Manifest>, after: &'a [Manifest]) -> Self {
        let before: Vec<_> = before.map(|manifest| (ObjectId::of(manifest.json()), manifest)).collect();
        // A tree with a folder for each environment has one name several times, so the copies of the same
        // file come first. Each is entered under its file, and under `None` for the whole tree.
        let mut copies: HashMap<(&ObjectId, Option<&Path>), Copies<'a>> = HashMap::new();
        for (id, manifest) in &before {
            for scope in [file_of(manifest), None] {
                let copies =
                    copies.entry((id, scope)).or_insert(Copies { last: manifest, texts: HashSet::new() });
                copies.last = manifest;
                copies.texts.insert(manifest.json().source());
            }
        }

        let mut change = Self { is_whole: true, ..Self::default() };
        let mut remaining = HashSet::new();
        for manifest in after {
            let id = ObjectId::of(manifest.json());
            let old = copies.get(&(&id, file_of(manifest))).or(copies.get(&(&id, None)));
            if old.is_some_and(|old| old.include(manifest.json())) {
                change.unchanged.push(manifest);
            } else {
                change.writes.push((manifest, old.map(|old| old.last)));
            }
            remaining.insert(id);
        }
        for (_, manifest) in before.iter().filter(|(id, _)| !remaining.contains(id)) {
            if is_kept(manifest.json()) { &mut change.kept } else { &mut change.deletes }.push(manifest);
        }
        change
    }
}

/// The old manifests of one name.
struct Copies<'a> {
    last: &'a Manifest,
    texts: HashSet<&'a str>,
}

impl Copies<'_> {
    fn include(&self, object: Json<'_>) -> bool {
        self.texts.contains(object.source()) || self.last.json().equals(object)
    }
}

fn file_of(manifest: &Manifest) -> Option<&Path> {
    if let Origin::Text(source, _) = &manifest.origin { Some(&source.relative) } else { None }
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
