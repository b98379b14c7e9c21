//! Sorts the input files into possible roots and files that something else includes or applies.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use kit::json::Json;
use rayon::prelude::*;

use super::kustomize::document::{self, FILE_FIELDS, INCLUDES, PLUGINS, files_named, texts_at};
use super::own_repository::{find, fixed_folder, places_in};
use super::reader::Reader;
use crate::sources::{File, is_kustomization};

/// A file that is a root unless something else applies it.
pub struct Entry<'r> {
    pub file: &'r File,
    pub sort: Sort,
    /// Whether it has a holder that applies the holder's own folder, as that of `flux bootstrap` does.
    pub applies_itself: bool,
    /// Whether a holder's path leads to it or to a folder around it.
    pub is_pointed_at: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Kustomization,
    Chart,
    File,
}

pub struct Entries<'r> {
    pub entries: Vec<Entry<'r>>,
    /// The files that kustomizations name, whether or not those are applied.
    pub mentioned: HashSet<PathBuf>,
    pub kustomization_folders: HashSet<&'r Path>,
}

/// The files that one kustomization names. A folder is represented by its kustomization file.
struct Mentions {
    is_component: bool,
    files: Vec<PathBuf>,
}

impl<'r> Entries<'r> {
    pub fn of(reader: &'r Reader) -> Self {
        let inputs = &reader.revision.inputs;
        // This runs in parallel, because parsing YAML takes most of a run's time.
        let mentions: HashMap<_, _> = (inputs.par_iter())
            .filter_map(|file| {
                match is_kustomization(&file.path) && document::is_kustomization(reader, &file.path) {
                    true => Some((file.path.as_path(), mentions_of(reader, &file.path))),
                    false => {
                        reader.manifests(&file.path);
                        None
                    }
                }
            })
            .collect();
        let mentioned: HashSet<_> = mentions.values().flat_map(|it| &it.files).cloned().collect();
        let reached = reached_from(mentions.keys().copied().filter(|it| !mentioned.contains(*it)), &mentions);

        let (mut targets, mut self_applying) = (HashSet::new(), HashSet::new());
        for file in inputs.iter().filter(|file| !mentions.contains_key(file.path.as_path())) {
            for object in &reader.manifests(&file.path).objects {
                for target in targets_of(reader, object.manifest.json()) {
                    if file.path.starts_with(&target) {
                        self_applying.extend(file.path.ancestors());
                    }
                    targets.insert(target);
                }
            }
        }
        let entry = |file: &'r File| {
            let (sort, extent) = match mentions.get(file.path.as_path()) {
                Some(own) if own.is_component => return None,
                // Kustomizations that include each other are roots, so that the fault is reported.
                Some(_) if mentioned.contains(&file.path) && reached.contains(file.path.as_path()) => {
                    return None;
                }
                Some(_) => (Sort::Kustomization, file.path.parent()?),
                None if mentioned.contains(&file.path) => return None,
                None if file.path.ends_with("Chart.yaml") => (Sort::Chart, &*file.path),
                None => (Sort::File, &*file.path),
            };
            let is_pointed_at = !targets.is_empty() && extent.ancestors().any(|it| targets.contains(it));
            Some(Entry {
                file,
                sort,
                applies_itself: is_pointed_at && self_applying.contains(extent),
                is_pointed_at,
            })
        };
        let entries = inputs.iter().filter_map(entry).collect();
        Self {
            entries,
            kustomization_folders: mentions.keys().filter_map(|it| it.parent()).collect(),
            mentioned,
        }
    }
}

fn mentions_of(reader: &Reader, file: &Path) -> Mentions {
    let (kustomization, folder) =
        (document::read(reader, file).unwrap_or_default(), file.parent().unwrap_or(file));
    let lists = INCLUDES.iter().chain(&PLUGINS).flat_map(|field| texts_at(&kustomization, field));
    let find = |name: &str| {
        let path = reader.revision.resolve(&folder.join(name)).ok()?;
        if reader.revision.is_folder(&path) { document::file_in(reader, &path) } else { Some(path) }
    };
    let files = lists.chain(files_named(&kustomization, &FILE_FIELDS)).filter_map(find).collect();
    Mentions { is_component: texts_at(&kustomization, "kind") == ["Component"], files }
}

fn reached_from<'m>(
    starts: impl Iterator<Item = &'m Path>,
    mentions: &'m HashMap<&Path, Mentions>,
) -> HashSet<&'m Path> {
    let (mut unread, mut reached) = (Vec::from_iter(starts), HashSet::new());
    while let Some(path) = unread.pop() {
        if reached.insert(path) {
            unread.extend(mentions.get(path).into_iter().flat_map(|it| &it.files).map(PathBuf::as_path));
        }
    }
    reached
}

/// Returns the folders that a holder may apply, before any patch. They only decide which roots are followed first.
fn targets_of(reader: &Reader, object: Json<'_>) -> Vec<PathBuf> {
    let paths = places_in(object).into_iter().filter(|(_, path)| !path.is_empty());
    paths.filter_map(|(_, path)| find(&reader.revision, fixed_folder(path))).collect()
}
