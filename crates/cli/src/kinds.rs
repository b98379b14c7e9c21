//! The kinds that some policy watches or reads.

use std::sync::LazyLock;

use kit::{Group, Kind, Operation, Watch};

use crate::policies::all_policies;

static WATCHES: LazyLock<Vec<Watch>> =
    LazyLock::new(|| all_policies().flat_map(|it| (it.watches)()).collect());

static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let watched = WATCHES.iter().flat_map(|watch| watch.kinds.iter().copied());
    let read = all_policies().flat_map(|policy| (policy.reads)()).map(|read| read.kind);
    let mut kinds: Vec<_> = watched.chain(read).collect();
    kinds.sort_by_key(|kind| (kind.group.name, kind.name));
    kinds.dedup();
    kinds
});

/// Those that are declared by name, in order of group and name.
pub fn all() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter()
}

pub fn find(group: &str, name: &str) -> Option<&'static Kind> {
    all().find(|kind| kind.is(group, name))
}

/// The groups in which policies watch kinds that no table lists.
pub fn contract_groups() -> impl Iterator<Item = &'static Group> {
    WATCHES.iter().filter_map(|watch| watch.family).flat_map(|family| family.groups)
}

/// Whether it is declared by name, or watched by contract.
pub fn is_known(group: &str, name: &str) -> bool {
    find(group, name).is_some() || WATCHES.iter().any(|watch| watch.covers(Operation::Delete, group, name))
}
