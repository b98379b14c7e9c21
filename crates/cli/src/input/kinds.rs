//! The kinds that the admission policies watch or read.

use std::sync::LazyLock;

use kit::{Group, Kind, Operation, Watch};

static WATCHES: LazyLock<Vec<Watch>> =
    LazyLock::new(|| catalog::policies().flat_map(|it| (it.watches)()).collect());

static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let watched = WATCHES.iter().flat_map(|watch| watch.kinds.iter().copied());
    let read = catalog::policies().flat_map(|policy| (policy.reads)()).map(|read| read.kind);
    let mut kinds: Vec<_> = watched.chain(read).collect();
    kinds.sort_by_key(|kind| (kind.group.name, kind.name));
    kinds.dedup();
    kinds
});

/// Returns the kinds that policies declare by name, sorted by group and name.
pub fn known_kinds() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter()
}

pub fn find_kind(group: &str, name: &str) -> Option<&'static Kind> {
    known_kinds().find(|kind| kind.is(group, name))
}

/// The groups in which policies watch kinds that no table lists.
pub fn contract_groups() -> impl Iterator<Item = &'static Group> {
    WATCHES.iter().filter_map(|watch| watch.family).flat_map(|family| family.groups)
}

/// Whether a policy declares the kind by name, or watches it through Cluster API's contract.
pub fn is_known_kind(group: &str, name: &str) -> bool {
    find_kind(group, name).is_some() || WATCHES.iter().any(|it| it.covers(Operation::Delete, group, name))
}
