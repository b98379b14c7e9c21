//! Works out which cluster a root runs in, where the other revision shows it.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::iter::once;
use std::path::Path;
use std::sync::Arc;

use kit::ObjectId;

use super::reader::Reader;
use super::stage::Root;
use super::tree::Delivery;
use crate::input::problem::FileName;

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
pub fn infer(roots: &mut [Root<'_>], (others, reader): (&[Root<'_>], &Reader)) {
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
