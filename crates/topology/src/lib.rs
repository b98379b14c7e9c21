//! The patches of a ClusterClass, as Cluster API's topology controller applies them.
//!
//! [`inspect`] says what is wrong for any Cluster that the ClusterClass allows. [`render`] patches a template for one
//! Cluster. A [`Trial`] finds the Clusters that an update breaks, and a [`Rollout`] those whose machines it replaces.
//! Whatever cannot be known offline is unknown, and nothing is reported that rests on it.

mod builtins;
mod class;
mod cluster;
mod cost;
mod document;
mod inspect;
mod issue;
mod render;
mod schema;
mod slot;
mod update;
mod values;
mod variable_path;
mod yaml;

pub use class::Class;
pub use cluster::{Cluster, Target, entry};
pub use document::UNKNOWN;
pub use gotemplate::limits::Budget;
pub use inspect::inspect;
pub use issue::{Issue, IssueKind, Site};
pub use render::{Rendering, Templates, render};
pub use slot::{Part, Role, Slot};
pub use update::{Change, Content, Failure, Outcome, Roll, Rollout, Trial};
pub use values::Refusal;

/// The work limit for reading one ClusterClass, and separately for rendering one Cluster.
pub const MAX_STEPS: usize = 150_000;
