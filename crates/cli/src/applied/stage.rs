//! Finds the roots of a revision, and follows each. A root is whatever nothing else in the repository applies.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::Value;

use super::cluster_charts;
use super::contents::Contents;
use super::directory;
use super::entries::{Entries, Entry, Sort};
use super::fleet;
use super::helm::unused_chart;
use super::known::Written;
use super::kustomize::Build;
use super::memo::Memo;
use super::obstacle::{Gap, Hides, Obstacle, RENDER_WITH};
use super::outline::{Evidence, Outline};
use super::resemblance::are_cluster_values;
use super::skipped::{Reason, Skipped};
use super::tools::Tools;
use super::tree::{Delivery, grow};
use crate::input::fields::is_cluster;
use crate::input::problem::FileName;
use crate::sources::{File, is_kustomization};

pub struct Root<'r> {
    pub file: &'r File,
    pub tree: Vec<Delivery>,
}

impl Root<'_> {
    /// Returns the files that the root includes, other than its own.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.tree.iter().flat_map(|it| &it.contents.files).filter(|it| **it != self.file.path)
    }

    /// Whether a tool in it applies both the root itself and some cluster.
    pub fn is_whole_fleet(&self) -> bool {
        let has_cluster = |Delivery { contents, .. }: &Delivery| {
            contents.outlines.iter().any(|it| it.evidence >= Evidence::KnownChart)
                || contents.objects.iter().any(|it| is_cluster(it.manifest.json()))
        };
        self.tree[1..].iter().any(|it| it.contents.files.contains(&self.file.path))
            && self.tree.iter().any(has_cluster)
    }

    pub fn has_sync(&self) -> bool {
        self.tree.iter().any(Delivery::is_sync)
    }
}

pub struct Stage<'s> {
    pub tools: Tools<'s>,
    pub entries: &'s Entries<'s>,
    pub written: &'s Written,
    pub follows_holders: bool,
    /// Whether each folder has the template of a cluster.
    pub template_folders: Memo<PathBuf, bool>,
}

/// What the roots that have been followed so far apply.
#[derive(Default)]
struct Coverage {
    /// Maps each file to the positions of the entries that include it.
    files: HashMap<PathBuf, Vec<usize>>,
    /// The folders whose kustomizations a holder builds.
    synced_folders: HashSet<PathBuf>,
    unfollowed: HashSet<PathBuf>,
}

impl<'s> Stage<'s> {
    /// Returns the roots, and the entries that nothing applies. `dropped` holds the files that something applied in the
    /// base, which therefore do not become roots now.
    pub fn roots(&self, dropped: &HashSet<FileName>) -> (Vec<Root<'s>>, Vec<Skipped>) {
        let entries = &self.entries.entries;
        let (mut coverage, mut trees) = (Coverage::default(), HashMap::new());
        let is_dropped = |entry: &Entry<'_>| !entry.applies_itself && dropped.contains(&entry.file.place);
        // The likeliest roots go first, since following an entry is wasted work if another turns out to apply it.
        let wave = |entry: &Entry<'_>| match entry {
            Entry { applies_itself: true, .. } => 0,
            Entry { sort: Sort::Chart, .. } => 3,
            Entry { is_pointed_at, .. } => 1 + u8::from(*is_pointed_at),
        };
        let mut order = Vec::new();
        for turn in 0..=3 {
            let is_due = |(_, it): &(usize, &Entry<'_>)| {
                wave(it) == turn
                    && !is_dropped(it)
                    && !coverage.files.contains_key(&it.file.path)
                    && !self.is_unlisted(it, &coverage)
            };
            let due = Vec::from_iter(entries.iter().enumerate().filter(is_due));
            let grown: Vec<_> =
                due.into_par_iter().map(|(position, entry)| (position, self.root(entry))).collect();
            for (position, root) in grown {
                coverage.add(position, &root, self.entries);
                trees.insert(position, root);
                order.push(position);
            }
        }
        // Of two roots that apply each other, the one that was followed first stays.
        for position in order.into_iter().rev() {
            let by_others = coverage.files.get(&entries[position].file.path).into_iter().flatten();
            if by_others.into_iter().any(|other| trees.contains_key(other))
                || self.is_unlisted(&entries[position], &coverage)
            {
                trees.remove(&position);
            }
        }
        let is_unapplied = |(position, entry): &(usize, &Entry<'_>)| {
            !trees.contains_key(position) && !coverage.files.contains_key(&entry.file.path)
        };
        let skipped = entries
            .iter()
            .enumerate()
            .filter(is_unapplied)
            .map(|(_, it)| Skipped::new(it.file, Reason::Unlisted));
        let skipped = skipped.collect();
        ((0..entries.len()).filter_map(|position| trees.remove(&position)).collect(), skipped)
    }

    /// Whether an enclosing kustomization leaves the entry out. An entry in a subfolder may still be applied by a tool
    /// that the repository does not show, unless a holder is seen to build that kustomization.
    fn is_unlisted(&self, entry: &Entry<'_>, coverage: &Coverage) -> bool {
        let (folders, path, reader) =
            (&self.entries.kustomization_folders, &entry.file.path, self.tools.reader);
        if folders.is_empty() || entry.file.is_named || entry.applies_itself || entry.sort == Sort::Chart {
            return false;
        }
        let mut around = path.ancestors().skip(if entry.sort == Sort::Kustomization { 2 } else { 1 });
        let Some(folder) = around.find(|it| folders.contains(it)) else { return false };
        let is_file = entry.sort == Sort::File;
        let is_left_out = is_file && (path.parent() == Some(folder) || self.tools.renderers.must_build)
            || coverage.synced_folders.contains(folder) && reader.revision.top.as_deref() != Some(folder);
        is_left_out
            && !path.ancestors().any(|it| coverage.unfollowed.contains(it))
            && (!is_file || !reader.manifests(path).files.is_empty())
    }

    fn root(&self, entry: &Entry<'s>) -> Root<'s> {
        let (file, reader) = (entry.file, self.tools.reader);
        let place = Path::new(file.place.path().unwrap_or_default());
        let (mut contents, place) = match entry.sort {
            Sort::Kustomization => {
                let build =
                    Build { folder: file.path.parent().unwrap_or(&file.path).to_owned(), ..Build::default() };
                (build.run(self.tools), place.parent().unwrap_or(place))
            }
            Sort::Chart => (unused_chart(self.tools, &file.path), place),
            Sort::File => {
                (fleet::bundle_in(reader, &file.path).unwrap_or_else(|| self.loose_file(file)), place)
            }
        };
        let is_loose = entry.sort != Sort::Kustomization;
        if !is_loose {
            contents.make_objects_its_own();
        }
        let root = Delivery::root(place, is_loose, contents);
        let tree =
            if self.follows_holders { grow(self.tools, self.written, &file.path, root) } else { vec![root] };
        Root { file, tree }
    }

    /// ytt gives its data values to every template in their folder.
    fn has_cluster_template_beside(&self, file: &File) -> bool {
        let (reader, folder) = (self.tools.reader, file.path.parent().unwrap_or(&file.path));
        let has_outline = |it: &PathBuf| !reader.manifests(it).outlines.is_empty();
        self.template_folders.get(folder.to_owned(), || {
            directory::files(reader, folder, &["yaml", "yml"], |_| true).iter().any(has_outline)
        })
    }

    /// A file without objects may hold the values of a cluster, for a tool that the repository does not show.
    fn loose_file(&self, file: &File) -> Contents {
        let mut contents = Contents::clone(&self.tools.reader.manifests(&file.path));
        let is_hidden = file.relative.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
        // clusterctl's configuration holds the variables for generating new manifests, and reaches no cluster.
        let is_of_clusterctl = |values: &Value| {
            let mut keys = values.as_object().into_iter().flat_map(|it| it.keys());
            file.path.file_stem().is_some_and(|it| it == "clusterctl")
                || keys.all(|it| *it == it.to_uppercase())
        };
        if contents.files.is_empty()
            && !is_hidden
            && !file.path.ends_with("values.schema.json")
            && let Some(values) = self.tools.reader.value(&file.path).filter(|it| it.get("kind").is_none())
            && !is_of_clusterctl(&values)
            && (are_cluster_values(&values) || cluster_charts::find("", &values).is_some())
        {
            let cause = format!(
                "{} holds values, and nothing in the repository shows which chart takes them",
                file.place
            );
            let outline = Outline::of_file(file, (), &Obstacle::new(cause, RENDER_WITH));
            contents.outlines.push(outline.with_values("", &values).in_doubt());
        }
        if let [Gap { hides: Hides::Text(_, text), obstacle, .. }] = &contents.gaps[..]
            && text.contains("#@data/values")
            && contents.outlines.is_empty()
        {
            let outline = Outline::of_file(file, text, obstacle);
            contents.outlines.push(outline.resembling(self.has_cluster_template_beside(file)));
        }
        contents
    }
}

impl Coverage {
    fn add(&mut self, position: usize, root: &Root<'_>, entries: &Entries<'_>) {
        root.files().for_each(|file| self.files.entry(file.clone()).or_default().push(position));
        for delivery in root.tree.iter().filter(|it| it.holder.is_some()) {
            // A kustomization that names a missing file may be meant to name one of those that it leaves out.
            let is_whole = delivery.contents.gaps.iter().all(|gap| !gap.is_absence);
            let kustomizations = delivery.contents.files.iter().filter(|it| is_whole && is_kustomization(it));
            let folders = kustomizations.filter_map(|file| file.parent());
            self.synced_folders
                .extend(folders.filter(|it| entries.kustomization_folders.contains(it)).map(Path::to_owned));
            self.unfollowed.extend(delivery.contents.unfollowed.iter().cloned());
        }
    }
}
