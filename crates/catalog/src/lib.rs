//! The one list of policies. A policy joins it by a line in this crate's `Cargo.toml`.

use kit::Policy;

pub struct Entry {
    pub policy: &'static Policy,
    /// Its README.
    pub page: &'static str,
    /// Rule ids, each with a finding from its cases.
    pub samples: &'static [(&'static str, &'static str)],
}

/// In order of name.
pub static ENTRIES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/entries.rs"));

pub fn policies() -> impl Iterator<Item = &'static Policy> + Clone {
    ENTRIES.iter().map(|entry| entry.policy)
}

pub fn find(name: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.policy.name == name)
}
