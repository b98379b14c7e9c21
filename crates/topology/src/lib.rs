//! The patches of a ClusterClass, as Cluster API's topology controller applies them.
//!
//! [`inspect`] finds the faults that affect at least one possible Cluster of the ClusterClass. [`render`] patches a
//! template for one Cluster. A [`Trial`] finds the Clusters that an update breaks, and a [`Rollout`] those whose
//! machines it replaces. A value that is available only at run time becomes [`UNKNOWN`], and produces no findings.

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

/// The most steps that reading one ClusterClass, or rendering one Cluster, may take. The module `cost` gives the steps
/// of each operation. At the limit the work stops, and an [`IssueKind::TooComplex`] is reported.
pub const MAX_STEPS: usize = 150_000;
