//! Everything that one revision would apply.

use std::collections::HashSet;

use kit::ObjectId;

use super::contents::{Contents, Sort, Trouble};
use super::obstacle::{Gap, Hides, Obstacle};
use super::outline::{Evidence, Outline};
use super::reader::Reader;
use super::skipped::{Reason, Skipped, Unread};
use super::stage::Root;
use super::tree::Delivery;
use crate::input::Manifest;
use crate::input::backup::Backup;
use crate::input::problem::Problem;

#[derive(Default)]
pub struct Input {
    /// Each delivery comes after its parent.
    pub deliveries: Vec<Delivery>,
    pub backups: Vec<Backup>,
    /// The objects that the base already has, in files that no tool applies until this change.
    pub dormant: HashSet<ObjectId>,
    pub skipped: Vec<Skipped>,
    /// Any of these problems means that the check is incomplete.
    pub problems: Vec<Problem>,
    pub notes: Vec<String>,
    pub(super) troubles: Vec<Trouble>,
}

impl Input {
    pub(super) fn new(reader: &Reader, roots: Vec<Root<'_>>, mut skipped: Vec<Skipped>) -> Self {
        let revision = &reader.revision;
        let (problems, notes) = (revision.problems.clone(), revision.notes.clone());
        let mut input = Self { backups: reader.take_backups(), problems, notes, ..Self::default() };
        let has_whole_fleet = roots.iter().any(Root::is_whole_fleet);
        for mut root in roots {
            root.tree[0].is_stray = has_whole_fleet && !root.has_sync() && !root.file.is_named;
            let tree = root.tree;
            let offset = input.deliveries.len();
            input.deliveries.extend(
                tree.into_iter().map(|it| Delivery { parent: it.parent.map(|it| it + offset), ..it }),
            );
        }
        link_published_charts(&mut input.deliveries);
        for (path, commit) in revision.absent_submodules() {
            let name = revision.describe(path).place;
            let cause = format!("the clone lacks the commit {commit:.12} of the submodule {name}");
            input.notes.push(format!("{cause}, so its files were not read"));
            let gap =
                Gap::new((&name, commit), &Obstacle::new(cause, "Fetch the submodule with its history."));
            input.deliveries.push(Delivery::root(
                path,
                true,
                Contents { gaps: vec![gap], ..Contents::default() },
            ));
        }
        for (file, now) in &revision.moved_out {
            let obstacle = Obstacle::new(
                format!("its file moves to {now}, outside the paths"),
                "Check the whole repository.",
            );
            let gaps = vec![Gap::absence(now, &obstacle).hiding(Hides::File(file.relative.clone()))];
            input.deliveries.push(Delivery::root(&file.path, true, Contents { gaps, ..Contents::default() }));
        }
        for Delivery { contents, .. } in &mut input.deliveries {
            skipped.append(&mut contents.skipped);
            input.troubles.append(&mut contents.troubles);
        }
        skipped.extend(revision.linked_folders.iter().map(|it| Skipped::new(it, Reason::LinkedFolder)));
        skipped.extend(revision.outside_links.iter().map(|it| Skipped::new(it, Reason::OutsideLink)));
        // Several holders may apply one file.
        let (mut files, mut messages) = (HashSet::new(), HashSet::new());
        input.skipped = skipped.into_iter().filter(|it| files.insert((it.file.clone(), it.line))).collect();
        input.troubles.retain(|it| messages.insert(it.problem.to_string()));
        input
    }

    /// Decides which troubles stop the check. A file that the base has broken in the same way is not the change's fault.
    pub(super) fn sort_troubles(&mut self, must_build: bool, base: Option<&mut Self>) {
        let own: HashSet<_> = self.troubles.iter().map(identity).collect();
        let mut earlier = HashSet::new();
        if let Some(base) = base {
            earlier.extend(base.troubles.iter().map(identity));
            for trouble in std::mem::take(&mut base.troubles) {
                match trouble.sort {
                    Sort::Unreadable => base.problems.push(trouble.problem),
                    _ if own.contains(&identity(&trouble)) => {}
                    _ => base.notes.push(format!("in the base, {}", trouble.problem)),
                }
            }
        }
        for trouble in std::mem::take(&mut self.troubles) {
            match trouble.sort {
                Sort::Broken(_) if earlier.contains(&identity(&trouble)) => {
                    self.notes.push(format!("this was broken before the change too: {}", trouble.problem));
                }
                Sort::Unreadable | Sort::Broken(_) => self.problems.push(trouble.problem),
                Sort::Kustomize if must_build => self.problems.push(trouble.problem),
                Sort::Kustomize | Sort::Helm => self.notes.push(trouble.problem.to_string()),
            }
        }
    }

    pub fn contents(&self) -> impl Iterator<Item = &Contents> {
        self.deliveries.iter().map(|it| &it.contents)
    }

    pub fn manifests(&self) -> impl Iterator<Item = &Manifest> {
        self.contents().flat_map(|it| &it.objects).map(|it| &*it.manifest)
    }

    /// The manifests, and then the objects of the backups as they were stored.
    pub fn objects(&self) -> impl Iterator<Item = &Manifest> {
        self.manifests().chain(self.backups.iter().flat_map(|backup| &backup.manifests))
    }

    pub fn unread(&self) -> Unread {
        let mut unread = Unread::default();
        for gap in self.contents().flat_map(|it| &it.gaps) {
            if let Hides::Text(file, text) = &gap.hides {
                unread.add(file, text);
            }
        }
        unread
    }
}

/// A repository may hold the source of a cluster chart that its releases take from a registry. Those releases are
/// then clusters, and a change to the source reaches none of them until they take a new version.
fn link_published_charts(deliveries: &mut [Delivery]) {
    let charts = |is_held: bool| -> HashSet<String> {
        let outlines =
            deliveries.iter().filter(|it| it.is_plain() != is_held).flat_map(|it| &it.contents.outlines);
        let is_source = |it: &Outline| it.evidence > Evidence::None && !it.is_of_subchart;
        outlines.filter(|it| is_held || is_source(it)).map(|it| it.chart.clone()).collect()
    };
    let mut published = &charts(false) & &charts(true);
    published.remove("");
    if published.is_empty() {
        return;
    }
    for delivery in deliveries {
        let is_source = delivery.is_plain();
        let is_linked =
            |it: &&mut Outline| published.contains(&it.chart) && !(is_source && it.is_of_subchart);
        for outline in delivery.contents.outlines.iter_mut().filter(is_linked) {
            outline.evidence =
                if is_source { Evidence::None } else { outline.evidence.max(Evidence::Resemblance) };
        }
    }
}

/// Two revisions have the same trouble if they have the same broken text, or a tool fails with the same message.
fn identity(Trouble { problem, sort }: &Trouble) -> (u64, String) {
    (if let Sort::Broken(text) = sort { *text } else { 0 }, problem.message.clone())
}
