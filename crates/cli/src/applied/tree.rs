//! Follows the holders of one root down to the last object.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kit::ObjectId;
use rayon::prelude::*;

use super::contents::{Applied, Contents};
use super::holders::Holder;
use super::known::{Known, Neighbours, Written};
use super::obstacle::{Gap, Obstacle};
use super::tools::Tools;
use crate::input::Manifest;
use crate::input::limits::{BREADTH, NESTING};

/// A delivery is the set of objects that one holder applies, or a root that no holder in the repository applies.
pub struct Delivery {
    /// This is `None` for a root.
    pub holder: Option<Arc<Manifest>>,
    /// The position of the delivery that applies the holder.
    pub parent: Option<usize>,
    /// The cluster that the objects go to, or empty for the same cluster as the root.
    pub cluster: String,
    /// The place of its root: a kustomization's folder, or a file.
    pub root: Arc<Path>,
    /// Whether its root is a file that no kustomization includes.
    pub is_loose: bool,
    /// Whether it is a root, such as an example, that the tool which applies itself and the clusters does not reach.
    pub is_stray: bool,
    pub contents: Contents,
}

impl Delivery {
    pub fn root(place: &Path, is_loose: bool, contents: Contents) -> Self {
        let (holder, parent, cluster, is_stray) = Default::default();
        Self { holder, parent, cluster, root: place.into(), is_loose, is_stray, contents }
    }

    /// Whether it is a file that no kustomization includes and no holder applies.
    pub fn is_plain(&self) -> bool {
        self.is_loose && self.holder.is_none()
    }

    /// Whether its holder applies files of a repository, as opposed to one chart or one cluster.
    pub fn is_sync(&self) -> bool {
        self.holder.as_deref().and_then(Holder::of).is_some_and(Holder::is_sync)
    }
}

struct Waiting {
    object: Applied,
    holder: Holder,
    parent: usize,
    depth: usize,
}

/// The root comes first, and each delivery after its parent. `entry` is the root's own file.
pub fn grow(tools: Tools<'_>, written: &Written, entry: &PathBuf, root: Delivery) -> Vec<Delivery> {
    let mut tree = follow(tools, written, root);
    // A tool that applies its own root, as a bootstrapped Flux does, is the holder of everything in that root.
    if let Some(mut position) = (1..tree.len()).find(|it| tree[*it].contents.files.contains(entry)) {
        while let Some(parent @ 1..) = tree[position].parent {
            position = parent;
        }
        let first = tree[position].holder.as_ref().map(|it| ObjectId::of(it.json()));
        let mut root = tree.swap_remove(0);
        root.contents.objects.retain(|it| Some(ObjectId::of(it.manifest.json())) == first);
        root.contents.outlines.clear();
        tree = follow(tools, written, root);
        tree[0].contents.objects.clear();
    }
    tree
}

fn follow(tools: Tools<'_>, written: &Written, root: Delivery) -> Vec<Delivery> {
    let (mut tree, mut known, mut seen, mut waiting) =
        (Vec::new(), Known::default(), HashSet::new(), Vec::new());
    let mut arrived = vec![(root, 0)];
    loop {
        for (mut delivery, depth) in arrived {
            let holders =
                delivery.contents.objects.iter().filter_map(|it| Some((it, Holder::of(&it.manifest)?)));
            let mut is_cut_short = false;
            for (object, holder) in holders {
                if depth >= NESTING || seen.len() >= BREADTH {
                    is_cut_short = true;
                } else if seen.insert((delivery.cluster.clone(), ObjectId::of(object.manifest.json()))) {
                    waiting.push(Waiting { object: object.clone(), holder, parent: tree.len(), depth });
                }
            }
            if is_cut_short {
                let cause = format!(
                    "there are more than {BREADTH} holders, or they are nested more than {NESTING} deep"
                );
                delivery
                    .contents
                    .gaps
                    .push(Gap::new("limit", &Obstacle::new(cause, "Look for a holder that applies itself.")));
            }
            if !waiting.is_empty() {
                known.add(&delivery.cluster, &delivery.contents.objects);
            }
            tree.push(delivery);
        }
        let neighbours =
            |it: &'_ Waiting| (tree[it.parent].cluster.as_str(), Arc::clone(&it.object.manifest));
        let turn = |it: &Waiting| {
            let (cluster, holder) = neighbours(it);
            it.holder.turn(Neighbours { written, known: &known, cluster, holder: &holder })
        };
        let Some(next) = waiting.iter().map(turn).min() else { return tree };
        let ready = Vec::from_iter(waiting.extract_if(.., |it| turn(it) == next));
        let deliver = |Waiting { object, holder, parent, depth }: Waiting| {
            let above = &tree[parent];
            let neighbours =
                Neighbours { written, known: &known, cluster: &above.cluster, holder: &object.manifest };
            let mut contents = holder.follow(tools, &object.manifest, neighbours);
            object.unseen.iter().for_each(|unseen| contents.add_unseen(unseen));
            contents.make_objects_its_own();
            let cluster = holder.remote_cluster(&object.manifest).unwrap_or_else(|| above.cluster.clone());
            let (root, is_loose) = (Arc::clone(&above.root), above.is_loose);
            (
                Delivery {
                    holder: Some(object.manifest),
                    parent: Some(parent),
                    cluster,
                    root,
                    is_loose,
                    is_stray: false,
                    contents,
                },
                depth + 1,
            )
        };
        arrived = ready.into_par_iter().map(deliver).collect();
    }
}
