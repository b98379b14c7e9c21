//! The operations on one template under two versions of a ClusterClass, and which of them the update touches.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::steps::{self, PAIRS_PER_STEP, Step};
use crate::{Budget, Class, Slot};

/// A template's slot in one version of a ClusterClass. In every pair in this file, the old version comes first.
#[derive(Clone, Copy)]
pub(super) struct Version<'c> {
    pub class: &'c Class<'c>,
    pub slot: Slot<'c>,
}

#[derive(Clone, Copy)]
pub(super) struct Placed<'c> {
    pub step: Step<'c>,
    /// Whether the other version lacks this step at this position, or gives it other data.
    pub is_edited: bool,
    /// The number of steps before this one that both versions share.
    pub place: usize,
}

/// `variables` are those that the versions define differently. The name of a patch does not count.
pub(super) fn align<'c>(
    versions: [Version<'c>; 2],
    variables: &BTreeSet<&str>,
    budget: &mut Budget,
) -> [Vec<Placed<'c>>; 2] {
    let [mut old, mut new] = versions.map(|Version { class, slot }| {
        let steps = steps::all(class, &slot, budget).into_iter();
        Vec::from_iter(steps.map(|step| Placed { step, is_edited: true, place: 0 }))
    });
    let identity = |step: &Step<'c>, budget: &mut Budget| step.identity(budget).map(|[_, rest @ ..]| rest);
    let mut positions: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (position, placed) in old.iter().enumerate().rev() {
        positions.entry(identity(&placed.step, budget)).or_default().push(position);
    }
    let mut next = 0;
    for placed in &mut new {
        let Some(same) = positions.get_mut(&identity(&placed.step, budget)) else { continue };
        let Some(position) = std::iter::from_fn(|| same.pop()).find(|it| *it >= next) else { continue };
        next = position + 1;
        if (variables.is_empty() || !placed.step.reads(budget).touches_any(variables))
            && let Some(counterpart) = old.get_mut(position)
        {
            (placed.is_edited, counterpart.is_edited) = (false, false);
        }
    }
    for steps in [&mut old, &mut new] {
        let mut shared = 0;
        for placed in steps {
            placed.place = shared;
            shared += usize::from(!placed.is_edited);
        }
    }
    [old, new]
}

/// The steps that write at, above or below one of the paths. The others do the same under both versions.
pub(super) fn bearing_on<'c>(steps: &[Placed<'c>], paths: &[&str], budget: &mut Budget) -> Vec<Placed<'c>> {
    let bears = |written: &str| paths.iter().any(|path| holds(written, path) || holds(path, written));
    let cost = |written: &str| 1 + paths.len() * (1 + written.len() / 256) / PAIRS_PER_STEP;
    steps.iter().copied().filter(|it| budget.spend(cost(it.step.writes)) && bears(it.step.writes)).collect()
}

fn holds(outer: &str, inner: &str) -> bool {
    inner
        .strip_prefix(outer)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('/') || outer.ends_with('/'))
}
