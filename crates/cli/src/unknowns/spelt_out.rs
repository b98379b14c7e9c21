//! A change that replaces the variable in a name with its value deletes nothing.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use kit::unfilled::{fixed_end, fixed_start, is_unknown};

use super::variable_names::{MAX_LENGTH, starts_of};
use crate::input::{Manifest, ManifestId, Name};

/// What a created object must have in common with a deleted one that has a variable in its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pattern<'a> {
    group: &'a str,
    kind: &'a str,
    /// This is `None` if the namespace is unknown too.
    namespace: Option<&'a str>,
    start: &'a str,
    end: &'a str,
    /// A pattern with no fixed start or end matches any name, so the file must then be the same.
    file: Option<&'a Path>,
}

/// Finds the deleted objects that may be a created object with its variable filled in. Each created object matches at
/// most one.
pub fn spelt_out<'a>(
    deleted: impl Iterator<Item = &'a Manifest>,
    created: impl Iterator<Item = &'a Manifest>,
) -> HashSet<ManifestId> {
    let mut waiting: HashMap<_, Vec<_>> = HashMap::new();
    for (pattern, old) in deleted.filter_map(|old| Some((Pattern::of_deleted(old)?, old))) {
        waiting.entry(pattern).or_default().push(old.id);
    }
    if waiting.is_empty() {
        return HashSet::new();
    }
    let starts: HashSet<_> = waiting.keys().map(|it| (it.kind, it.start)).collect();
    let take_closest = |new: &'a Manifest| {
        let Name { kind, namespace, name, .. } = Name::of(new.json());
        if name.len() > MAX_LENGTH {
            return None;
        }
        let mut fitting =
            starts_of(name).rev().filter(|start| starts.contains(&(kind, start))).flat_map(|start| {
                let ends = (start.len()..=name.len()).filter_map(|from| name.get(from..));
                ends.flat_map(move |end| [Some(namespace), None].map(|it| Pattern::new(new, it, start, end)))
            });
        fitting.find_map(|pattern| waiting.get_mut(&pattern)?.pop())
    };
    created.filter_map(take_closest).collect()
}

impl<'a> Pattern<'a> {
    fn new(manifest: &'a Manifest, namespace: Option<&'a str>, start: &'a str, end: &'a str) -> Self {
        let Name { group, kind, .. } = Name::of(manifest.json());
        let file = if start.is_empty() && end.is_empty() { manifest.relative_path() } else { None };
        Self { group, kind, namespace, start, end, file }
    }

    /// An object whose namespace and name are wholly unknown has no pattern, since any object would match it.
    fn of_deleted(old: &'a Manifest) -> Option<Self> {
        let Name { namespace, name, .. } = Name::of(old.json());
        let namespace = if is_unknown(namespace) { None } else { Some(namespace) };
        let (start, end) = (fixed_start(name), fixed_end(name));
        let fixes_something = namespace.is_some() || !start.is_empty() || !end.is_empty();
        (is_unknown(name) && fixes_something).then(|| Self::new(old, namespace, start, end))
    }
}
