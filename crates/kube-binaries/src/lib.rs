//! Asks the real Kubernetes binaries which settings they refuse.

pub mod build;
mod help;
pub mod probe;
pub mod process;
pub mod table;

use std::path::{Path, PathBuf};

/// The top of the repository.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Where `removals.tsv` and `cited.tsv` are.
pub fn table_folder() -> PathBuf {
    root().join("policies/node-bootstrap")
}
