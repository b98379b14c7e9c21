//! Every policy that the command line has.

use kit::Policy;

use crate::rules::{EMBEDDED_TEXT, FLEET_CHANGES, REFERENCES, RESTORE, SCHEMAS, WIRING};

/// What a policy is asked about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The policy judges every request that it watches, as in a cluster.
    Admission,
    /// The policy judges the objects of a backup.
    Restore,
    /// The policy judges the files as a whole, so it has no `check` of its own.
    Tree,
}

pub fn scoped_policies() -> impl Iterator<Item = (&'static Policy, Scope)> + Clone {
    let of_trees =
        [&REFERENCES, &FLEET_CHANGES, &SCHEMAS, &WIRING, &EMBEDDED_TEXT].map(|it| (it, Scope::Tree));
    let own = [(&RESTORE, Scope::Restore)].into_iter().chain(of_trees);
    catalog::policies().map(|policy| (policy, Scope::Admission)).chain(own)
}

pub fn all_policies() -> impl Iterator<Item = &'static Policy> + Clone {
    scoped_policies().map(|(policy, _)| policy)
}
