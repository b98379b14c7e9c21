//! A set of writes and deletions that happen together.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use kit::ObjectId;
use kit::json::Json;

use crate::input::Manifest;

/// An object, and the one that it replaces.
pub type Write<'a> = (&'a Manifest, Option<&'a Manifest>);

#[derive(Default)]
pub struct Change<'a> {
    pub writes: Vec<Write<'a>>,
    pub deletes: Vec<&'a Manifest>,
    pub unchanged: Vec<&'a Manifest>,
    /// Gone from the tree, and left in the cluster.
    pub kept: Vec<&'a Manifest>,
    /// Whether it is the step between two whole trees, so that what it does not delete is known to stay.
    pub is_whole: bool,
}

impl<'a> Change<'a> {
    pub fn creating(manifests: &[&'a Manifest]) -> Self {
        Self { writes: manifests.iter().map(|manifest| (*manifest, None)).collect(), ..Self::default() }
    }

    pub fn deleting(manifests: &[&'a Manifest]) -> Self {
        Self { deletes: manifests.to_vec(), ..Self::default() }
    }

    /// The requests that a GitOps tool sends to get from one state of a tree to the next.
    pub fn between(before: &[&'a Manifest], after: &[&'a Manifest]) -> Self {
        let before: Vec<_> =
            before.iter().map(|manifest| (ObjectId::of(manifest.json()), *manifest)).collect();
        // A tree with a folder for each environment has one name several times, so the copies of the same
        // file come first. Each is entered under its file, and under `None` for the whole tree.
        let mut copies: HashMap<(&ObjectId, Option<&Path>), Copies<'a>> = HashMap::new();
        for (id, manifest) in &before {
            for scope in [manifest.relative_path(), None] {
                let copies =
                    copies.entry((id, scope)).or_insert(Copies { last: manifest, texts: HashSet::new() });
                copies.last = manifest;
                copies.texts.insert(manifest.json().source());
            }
        }

        let mut change = Self { is_whole: true, ..Self::default() };
        let mut remaining = HashSet::new();
        for &manifest in after {
            let id = ObjectId::of(manifest.json());
            let old = copies.get(&(&id, manifest.relative_path())).or(copies.get(&(&id, None)));
            if old.is_some_and(|old| old.include(manifest.json())) {
                change.unchanged.push(manifest);
            } else {
                change.writes.push((manifest, old.map(|old| old.last)));
            }
            remaining.insert(id);
        }
        change.deletes.extend(before.iter().filter(|(id, _)| !remaining.contains(id)).map(|(_, old)| *old));
        change
    }

    /// Calls off these deletions, and says how many objects that is.
    pub fn keep(&mut self, stays: impl Fn(&Manifest) -> bool) -> usize {
        let before = self.kept.len();
        self.kept.extend(self.deletes.extract_if(.., |manifest| stays(manifest)));
        self.kept[before..].iter().filter(|manifest| !manifest.is_implied()).count()
    }

    /// What the cluster holds afterwards. Of two copies, the later counts.
    pub fn staying(&self) -> impl Iterator<Item = &'a Manifest> {
        self.unchanged.iter().chain(&self.kept).copied().chain(self.writes.iter().map(|(new, _)| *new))
    }

    /// What it held before.
    pub fn earlier(&self) -> impl Iterator<Item = &'a Manifest> {
        let replaced = self.writes.iter().filter_map(|(_, old)| *old);
        self.unchanged.iter().chain(&self.kept).chain(&self.deletes).copied().chain(replaced)
    }

    /// How many objects it creates, updates and deletes.
    pub fn counts(&self) -> [usize; 3] {
        let writes = self.writes.iter().filter(|(new, _)| !new.is_implied());
        let creates = writes.clone().filter(|(_, old)| old.is_none()).count();
        [creates, writes.count() - creates, self.deletes.iter().filter(|old| !old.is_implied()).count()]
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

pub fn is_kept_by_helm(manifest: &Manifest) -> bool {
    let policy = manifest.json().at("metadata.annotations").get("helm.sh/resource-policy");
    policy.as_str().is_some_and(|policy| policy.trim().eq_ignore_ascii_case("keep"))
}

/// Whether Flux or Argo CD is told to leave the object when it goes from the tree.
pub fn is_kept_by_sync(manifest: &Manifest) -> bool {
    let value = |map, key| manifest.json().get("metadata").get(map).get(key).as_str().unwrap_or_default();
    let says = |map, key, wanted| value(map, key).trim().eq_ignore_ascii_case(wanted);
    let flux = |key, wanted| says("annotations", key, wanted) || says("labels", key, wanted);
    flux("kustomize.toolkit.fluxcd.io/prune", "disabled")
        || flux("kustomize.toolkit.fluxcd.io/reconcile", "disabled")
        || flux("kustomize.toolkit.fluxcd.io/ssa", "ignore")
        || value("annotations", "argocd.argoproj.io/sync-options")
            .split(',')
            .any(|it| it.trim() == "Prune=false")
}
