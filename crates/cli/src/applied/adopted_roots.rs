//! Decides what a root of the base stood for, if something else applies it in the new state.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use kit::ObjectId;

use super::contents::Applied;
use super::reader::Reader;
use super::stage::Root;
use crate::input::fields::is_kind;
use crate::input::problem::FileName;

/// Takes the roots out of the base that no tool applied, and that one applies now. Their objects count as created, and
/// are returned.
pub fn take_dormant(
    old_roots: &mut Vec<Root<'_>>,
    (roots, new): (&[Root<'_>], &Reader),
) -> HashSet<ObjectId> {
    let old_places: HashSet<_> = old_roots.iter().map(|root| &root.file.place).collect();
    let had_sync = old_roots.iter().any(Root::has_sync);
    let adopters =
        roots.iter().filter(|root| old_places.contains(&root.file.place) || had_sync && root.has_sync());
    let adopted = places_in(adopters, new);
    let written_names = LazyCell::new(|| {
        let files = new.revision.inputs.iter().map(|file| new.manifests(&file.path));
        let name = |it: &Applied| it.manifest.json().text_at("metadata.name").to_owned();
        HashSet::<_>::from_iter(files.flat_map(|file| Vec::from_iter(file.objects.iter().map(name))))
    });
    // A person may have applied such a file by hand, though, so a Cluster that leaves it in this change counts as
    // deleted.
    let loses_cluster = |root: &Root<'_>| {
        let objects = root.tree.iter().flat_map(|it| &it.contents.objects).map(|it| it.manifest.json());
        let mut clusters = objects.filter(|it| shapes::clusters::KINDS.iter().any(|kind| is_kind(*it, kind)));
        root.tree[0].is_loose && clusters.any(|it| !written_names.contains(it.text_at("metadata.name")))
    };

    // Only a tool that applies the whole fleet shows that a folder outside it was parked.
    let had_whole_fleet = old_roots.iter().any(Root::is_whole_fleet);
    let new_places =
        LazyCell::new(|| HashSet::<_>::from_iter(new.revision.inputs.iter().map(|it| &it.place)));
    let held = LazyCell::new(|| {
        let deliveries = roots.iter().flat_map(|root| &root.tree[1..]);
        let objects = deliveries.flat_map(|it| &it.contents.objects);
        HashSet::<_>::from_iter(objects.map(|it| ObjectId::of(it.manifest.json())))
    });
    let has_moved_in = |root: &Root<'_>| {
        let objects = &root.tree[0].contents.objects;
        had_whole_fleet
            && !root.file.is_named
            && !new_places.contains(&root.file.place)
            && !objects.is_empty()
            && objects.iter().all(|it| held.contains(&ObjectId::of(it.manifest.json())))
    };

    let is_dormant = |root: &mut Root<'_>| {
        !root.has_sync() && (adopted.contains(&root.file.place) && !loses_cluster(root) || has_moved_in(root))
    };
    let dormant = old_roots.extract_if(.., is_dormant).flat_map(|root| root.tree);
    let dormant = dormant.flat_map(|it| it.contents.objects).map(|it| ObjectId::of(it.manifest.json()));
    dormant.collect()
}

/// A chart or a file of values has an outline of its own only while nothing uses it. Its first user destroys nothing.
pub fn drop_outlines_of_used_files(old_roots: &mut [Root<'_>], (roots, new): (&[Root<'_>], &Reader)) {
    let used = LazyCell::new(|| places_in(roots.iter().filter(|root| root.tree.len() > 1), new));
    for root in old_roots.iter_mut().filter(|root| root.tree[0].is_loose) {
        root.tree[0].contents.outlines.retain(|_| !used.contains(&root.file.place));
    }
}

/// A root does not say which cluster it runs in. If a holder of the other revision applies that root to another
/// destination, as a bootstrap cluster does for the management cluster, the root is taken to run there.
pub fn name_destinations(roots: &mut [Root<'_>], (others, reader): (&[Root<'_>], &Reader)) {
    let other_places: HashSet<_> = others.iter().map(|root| &root.file.place).collect();
    let destinations = LazyCell::new(|| {
        let mut destinations = HashMap::new();
        for delivery in others.iter().flat_map(|root| &root.tree) {
            for file in &delivery.contents.files {
                let place = reader.revision.describe(file).place;
                // The empty name of the root's own cluster sorts first.
                let first = destinations.entry(place).or_insert(&delivery.cluster);
                *first = (*first).min(&delivery.cluster);
            }
        }
        destinations
    });
    for root in roots.iter_mut().filter(|root| root.has_sync() && !other_places.contains(&root.file.place)) {
        let Some(destination) = destinations.get(&root.file.place) else { continue };
        let local = root.tree.iter_mut().filter(|it| it.cluster.is_empty());
        local.for_each(|it| it.cluster.clone_from(destination));
    }
}

fn places_in<'r>(roots: impl Iterator<Item = &'r Root<'r>>, reader: &Reader) -> HashSet<FileName> {
    roots.flat_map(Root::files).map(|it| reader.revision.describe(it).place).collect()
}
