//! Matches the roots that a change has moved. Names cannot do that, since Flux has the same name in every management
//! cluster.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::tree::Delivery;
use crate::input::Name;

/// Pairs each root of the base that has gone with the new root that shares the most objects with it.
pub fn follow(old: &mut [Delivery], new: &[Delivery]) {
    let [gone, added] = [(&*old, new), (new, &*old)].map(|(own, other)| sole_roots(own, other));
    let mut shared: BTreeMap<_, usize> = BTreeMap::new();
    for (name, old_root) in &gone {
        if let Some(roots) = old_root.zip(added.get(name).copied().flatten()) {
            *shared.entry(roots).or_default() += 1;
        }
    }
    let mut pairs = Vec::from_iter(shared);
    pairs.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let (mut places, mut taken) = (HashMap::<Arc<Path>, Arc<Path>>::new(), HashSet::new());
    for ((old_root, new_root), _) in pairs {
        if !places.contains_key(old_root) && taken.insert(new_root) {
            places.insert(Arc::clone(old_root), Arc::clone(new_root));
        }
    }
    for delivery in old {
        if let Some(place) = places.get(&delivery.root) {
            delivery.root = Arc::clone(place);
        }
    }
}

/// Maps each object under a root that the other state lacks to that root, or to `None` if several roots apply it.
fn sole_roots<'d>(own: &'d [Delivery], other: &[Delivery]) -> HashMap<Name<'d>, Option<&'d Arc<Path>>> {
    let others: HashSet<_> = other.iter().map(|it| &it.root).collect();
    let mut roots = HashMap::new();
    for delivery in own.iter().filter(|it| !it.is_plain() && !others.contains(&it.root)) {
        for object in &delivery.contents.objects {
            let root = roots.entry(Name::of(object.manifest.json())).or_insert(Some(&delivery.root));
            root.take_if(|root| **root != delivery.root);
        }
    }
    roots
}
