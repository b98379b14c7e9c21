//! The one list of policies, and the explanation of every rule. `make generate` writes both from `policies/`.

// The generator decides this file's layout.
#[rustfmt::skip]
mod entries;
pub mod explanation;

pub use entries::ENTRIES;
use kit::Policy;

pub struct Entry {
    pub policy: &'static Policy,
    /// Its README.
    pub page: &'static str,
}

pub fn policies() -> impl Iterator<Item = &'static Policy> + Clone {
    ENTRIES.iter().map(|entry| entry.policy)
}

pub fn find(name: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.policy.name == name)
}
