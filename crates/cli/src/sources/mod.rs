//! Turns paths and Git revisions into files.

mod base_ref;
mod blobs;
mod disk;
mod git;
mod listing;
mod location;
pub mod options;
mod past;
pub mod private;
pub mod program;
mod revision;
mod revisions;

pub use self::git::outside_any_hook;
pub use self::location::{File, STDIN, common_ancestor, relative_to, resolved};
pub use self::options::Sources;
pub use self::revision::{Missing, Revision};
pub use self::revisions::{KUSTOMIZATION_FILES, Revisions, is_kustomization};
