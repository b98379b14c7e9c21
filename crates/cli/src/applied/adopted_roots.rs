//! Decides what a root of the base stood for, if something else applies it in the new state.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use kit::ObjectId;

use super::contents::Applied;
use super::memo::fingerprint;
use super::outline::Evidence;
use super::reader::Reader;
use super::stage::Root;
use super::tree::Delivery;
use crate::input::fields::{is_cluster, value_of};
use crate::input::problem::FileName;

/// Takes the roots out of the base that no tool applied, and that one applies now. Their objects count as created, and
/// are returned. `new_places` holds the files of the new state.
pub fn take_dormant(
    old_roots: &mut Vec<Root<'_>>,
    (roots, new): (&[Root<'_>], &Reader),
    new_places: &HashSet<&FileName>,
) -> HashSet<ObjectId> {
    let old_places: HashSet<_> = old_roots.iter().map(|root| &root.file.place).collect();
    let had_sync = old_roots.iter().any(Root::has_sync);
    let adopters =
        roots.iter().filter(|root| old_places.contains(&root.file.place) || had_sync && root.has_sync());
    let adopted = included_places(adopters, new);
    let written_names = LazyCell::new(|| {
        let files = new.revision.inputs.iter().map(|file| new.manifests(&file.path));
        let name = |it: &Applied| it.manifest.json().text_at("metadata.name").to_owned();
        HashSet::<_>::from_iter(files.flat_map(|file| Vec::from_iter(file.objects.iter().map(name))))
    });
    // A person may have applied such a file by hand, though, so a Cluster that leaves it in this change counts as
    // deleted.
    let loses_cluster = |root: &Root<'_>| {
        let objects = root.tree.iter().flat_map(|it| &it.contents.objects).map(|it| it.manifest.json());
        let mut clusters = objects.filter(|it| is_cluster(*it));
        root.tree[0].is_loose && clusters.any(|it| !written_names.contains(it.text_at("metadata.name")))
    };

    // Only a tool that applies the whole fleet shows that a folder outside it was parked.
    let had_whole_fleet = old_roots.iter().any(Root::is_whole_fleet);
    let has_left = |root: &Root<'_>| {
        had_whole_fleet
            && !root.has_sync()
            && !root.file.is_named
            && !new_places.contains(&root.file.place)
            && root.tree.iter().any(has_cluster)
    };
    let arrived = if old_roots.iter().any(has_left) { arrivals(old_roots, roots) } else { HashSet::new() };
    // A person may have applied the file by hand, so an edit during the move counts as an update.
    let has_moved_in =
        |root: &Root<'_>| has_left(root) && specs_in(&root.tree).all(|it| arrived.contains(&it));

    let is_dormant = |root: &mut Root<'_>| {
        !root.has_sync() && (adopted.contains(&root.file.place) && !loses_cluster(root) || has_moved_in(root))
    };
    let dormant = old_roots.extract_if(.., is_dormant).flat_map(|root| root.tree);
    let dormant = dormant.flat_map(|it| it.contents.objects).map(|it| ObjectId::of(it.manifest.json()));
    dormant.collect()
}

/// A chart or a file of values has an outline of its own only while nothing uses it. Its first user destroys nothing.
pub fn drop_outlines_of_used_files(old_roots: &mut [Root<'_>], (roots, new): (&[Root<'_>], &Reader)) {
    let used = LazyCell::new(|| included_places(roots.iter(), new));
    for root in old_roots.iter_mut().filter(|root| root.tree[0].is_loose) {
        root.tree[0].contents.outlines.retain(|_| !used.contains(&root.file.place));
    }
}

/// Returns the objects of which holders apply more copies than they did in the base.
fn arrivals(old_roots: &[Root<'_>], roots: &[Root<'_>]) -> HashSet<(ObjectId, u64)> {
    let mut gains: HashMap<_, isize> = HashMap::new();
    for (roots, sign) in [(old_roots, -1), (roots, 1)] {
        let held = roots.iter().filter(|root| root.has_sync()).flat_map(|root| specs_in(&root.tree[1..]));
        held.for_each(|it| *gains.entry(it).or_default() += sign);
    }
    gains.into_iter().filter(|(_, gain)| *gain > 0).map(|(it, _)| it).collect()
}

/// Identifies each object by its name and its `spec`, since a holder may add labels.
fn specs_in(deliveries: &[Delivery]) -> impl Iterator<Item = (ObjectId, u64)> {
    let objects = deliveries.iter().flat_map(|it| &it.contents.objects).map(|it| it.manifest.json());
    objects.map(|it| (ObjectId::of(it), fingerprint(value_of(it.get("spec")))))
}

fn has_cluster(Delivery { holder, contents, .. }: &Delivery) -> bool {
    contents.objects.iter().any(|it| is_cluster(it.manifest.json()))
        || holder.is_some() && contents.outlines.iter().any(|it| it.evidence > Evidence::None)
}

fn included_places<'r>(roots: impl Iterator<Item = &'r Root<'r>>, reader: &Reader) -> HashSet<FileName> {
    roots.flat_map(Root::files).map(|it| reader.revision.describe(it).place).collect()
}
