//! Decides what a root of the base stood for, if something else applies it in the new state.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::iter::once;
use std::path::Path;
use std::sync::Arc;

use kit::ObjectId;
use kit::json::Json;

use super::contents::Applied;
use super::memo::fingerprint;
use super::outline::Evidence;
use super::reader::Reader;
use super::stage::Root;
use super::tree::Delivery;
use crate::input::fields::{is_kind, value_of};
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
        let mut clusters = objects.filter(|it| is_cluster(*it));
        root.tree[0].is_loose && clusters.any(|it| !written_names.contains(it.text_at("metadata.name")))
    };

    // Only a tool that applies the whole fleet shows that a folder outside it was parked.
    let had_whole_fleet = old_roots.iter().any(Root::is_whole_fleet);
    let new_places =
        LazyCell::new(|| HashSet::<_>::from_iter(new.revision.inputs.iter().map(|it| &it.place)));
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
    let used = LazyCell::new(|| places_in(roots.iter(), new));
    for root in old_roots.iter_mut().filter(|root| root.tree[0].is_loose) {
        root.tree[0].contents.outlines.retain(|_| !used.contains(&root.file.place));
    }
}

/// What shows that a root of one revision is applied in the other.
#[derive(PartialEq, Eq, Hash)]
enum Clue {
    File(FileName),
    /// A Kustomization and its path stay the same when the file that declares it moves.
    Holder(ObjectId, String),
}

impl Clue {
    fn of_holder(delivery: &Delivery) -> Option<Self> {
        let holder = delivery.holder.as_ref()?.json();
        Some(Self::Holder(
            ObjectId::of(holder),
            holder.at("spec.path").as_str()?.trim_start_matches("./").to_owned(),
        ))
    }
}

/// A root does not say which cluster it runs in. If a holder of the other revision applies that root to another
/// destination, as a bootstrap cluster does for the management cluster, the root is taken to run there.
pub fn name_destinations(roots: &mut [Root<'_>], (others, reader): (&[Root<'_>], &Reader)) {
    let other_places: HashSet<_> = others.iter().map(|root| &root.file.place).collect();
    let appliers = LazyCell::new(|| {
        let mut appliers = HashMap::new();
        for Root { tree, .. } in others {
            for delivery in tree {
                let files =
                    delivery.contents.files.iter().map(|it| Clue::File(reader.revision.describe(it).place));
                let of_holder = Clue::of_holder(delivery).zip(delivery.parent.map(|it| &tree[it]));
                for (clue, applier) in files.map(|it| (it, delivery)).chain(of_holder) {
                    let first = appliers.entry(clue).or_insert(applier);
                    if applier.cluster.is_empty() {
                        *first = applier;
                    }
                }
            }
        }
        appliers
    });
    for root in roots.iter_mut().filter(|root| root.has_sync() && !other_places.contains(&root.file.place)) {
        let of_holders = root.tree.iter().filter(|it| it.parent == Some(0)).filter_map(Clue::of_holder);
        // Many management clusters share a Kustomization of `./infra`. Only the root's own folder tells it from others.
        let place = Path::new(root.file.place.path().unwrap_or_default());
        let of_holders = of_holders.filter(
            |it| matches!(it, Clue::Holder(_, folder) if !folder.is_empty() && place.starts_with(folder)),
        );
        let applier =
            once(Clue::File(root.file.place.clone())).chain(of_holders).find_map(|it| appliers.get(&it));
        let Some(applier) = applier.filter(|it| !it.cluster.is_empty()) else { continue };
        root.tree
            .iter_mut()
            .filter(|it| it.cluster.is_empty())
            .for_each(|it| it.cluster.clone_from(&applier.cluster));
        // The root itself keeps its place, by which the two revisions' roots are paired.
        root.tree[1..].iter_mut().for_each(|it| it.root = Arc::clone(&applier.root));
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

fn is_cluster(object: Json<'_>) -> bool {
    shapes::clusters::KINDS.iter().any(|kind| is_kind(object, kind))
}

fn places_in<'r>(roots: impl Iterator<Item = &'r Root<'r>>, reader: &Reader) -> HashSet<FileName> {
    roots.flat_map(Root::files).map(|it| reader.revision.describe(it).place).collect()
}
