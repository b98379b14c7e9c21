//! A set of writes and deletions that happen together.

use std::collections::HashMap;
use std::path::Path;

use kit::ObjectId;
use kit::json::Json;

use super::fate::Fate;
use crate::input::Manifest;

/// A written object, and the old object that it replaces.
pub type Write<'a> = (&'a Manifest, Option<&'a Manifest>);

#[derive(Default)]
pub struct Change<'a> {
    pub writes: Vec<Write<'a>>,
    pub deletes: Vec<&'a Manifest>,
    pub unchanged: Vec<&'a Manifest>,
    /// Each unchanged object with its old copy.
    pub unchanged_pairs: Vec<(&'a Manifest, &'a Manifest)>,
    /// Each object that has left the tree, with what becomes of it.
    pub departures: Vec<(&'a Manifest, Fate)>,
    /// The objects that were removed from the files, but stay in the cluster.
    pub kept: Vec<&'a Manifest>,
    /// The removed copies of objects that still have another copy in the files.
    pub shadowed: Vec<&'a Manifest>,
    /// Whether the change compares two whole trees, so that whatever it does not delete is known to stay.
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
        // A tree with a folder for each environment has the same name several times, so copies in the same file are
        // paired first. Each copy is indexed under its file, and under `None` for the whole tree.
        let mut copies: HashMap<(&ObjectId, Option<&Path>), Copies<'a>> = HashMap::new();
        for (id, manifest) in &before {
            for scope in [manifest.relative_path(), None] {
                let copies =
                    copies.entry((id, scope)).or_insert(Copies { last: manifest, by_text: HashMap::new() });
                copies.last = manifest;
                copies.by_text.insert(manifest.json().source(), manifest);
            }
        }

        let mut change = Self { is_whole: true, ..Self::default() };
        let mut remaining: HashMap<ObjectId, usize> = HashMap::new();
        for &manifest in after {
            let id = ObjectId::of(manifest.json());
            let old = copies.get(&(&id, manifest.relative_path())).or(copies.get(&(&id, None)));
            // A key that is added above its namesake changes the file, but not the object.
            let repeats_no_more = |same: &&Manifest| {
                manifest.repeated_key.is_none() || same.repeated_key == manifest.repeated_key
            };
            if let Some(same) = old.and_then(|old| old.equal_to(manifest.json())).filter(repeats_no_more) {
                change.unchanged.push(manifest);
                change.unchanged_pairs.push((manifest, same));
            } else {
                change.writes.push((manifest, old.map(|old| old.last)));
            }
            *remaining.entry(id).or_default() += 1;
        }
        for (id, old) in &before {
            match remaining.get_mut(id) {
                None => change.deletes.push(old),
                Some(0) => change.shadowed.push(old),
                Some(copies) => *copies -= 1,
            }
        }
        change
    }

    /// Returns the objects that exist after the change. Of two copies, the later counts.
    pub fn staying(&self) -> impl Iterator<Item = &'a Manifest> {
        self.unchanged.iter().chain(&self.kept).copied().chain(self.writes.iter().map(|(new, _)| *new))
    }

    /// Returns the objects that existed before the change.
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
    by_text: HashMap<&'a str, &'a Manifest>,
}

impl<'a> Copies<'a> {
    fn equal_to(&self, object: Json<'_>) -> Option<&'a Manifest> {
        let same_text = self.by_text.get(object.source()).copied();
        same_text.or_else(|| self.last.json().equals(object).then_some(self.last))
    }
}
