//! Every policy that the command line has, and the kinds that they watch or read.

use std::sync::LazyLock;

use kit::{Group, Kind, Operation, Policy, Watch};

use crate::restore_rule::RESTORE;
use crate::tree_rules::{FLEET_CHANGES, REFERENCES};

/// What a policy is asked about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Every request that it watches, as in a cluster.
    Admission,
    /// The objects of a backup.
    Restore,
    /// Files as a whole, so it has no `check` of its own.
    Tree,
}

pub fn scoped_policies() -> impl Iterator<Item = (&'static Policy, Scope)> + Clone {
    let own = [(&RESTORE, Scope::Restore), (&REFERENCES, Scope::Tree), (&FLEET_CHANGES, Scope::Tree)];
    catalog::policies().map(|policy| (policy, Scope::Admission)).chain(own)
}

pub fn all_policies() -> impl Iterator<Item = &'static Policy> + Clone {
    scoped_policies().map(|(policy, _)| policy)
}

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
pub fn kinds() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter()
}

pub fn find_kind(group: &str, name: &str) -> Option<&'static Kind> {
    kinds().find(|kind| kind.is(group, name))
}

/// The groups in which policies watch kinds that no table lists.
pub fn contract_groups() -> impl Iterator<Item = &'static Group> {
    WATCHES.iter().filter_map(|watch| watch.family).flat_map(|family| family.groups)
}

/// Whether it is declared by name, or watched by contract.
pub fn is_known_kind(group: &str, name: &str) -> bool {
    find_kind(group, name).is_some() || WATCHES.iter().any(|it| it.covers(Operation::Delete, group, name))
}
