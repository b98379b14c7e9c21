//! What the policies share: the declaration, the request, findings, settings, look-ups and the waPC entry.
//!
//! A policy is a [`Policy`] whose `check` reads a [`Review`] and reports [`Fault`]s. [`judge`] runs it and
//! applies the rules that every policy keeps, so a check says only what is wrong.

mod declaration;
mod fault;
mod field;
mod index;
pub mod json;
mod judge;
mod kind;
mod lookup;
pub mod module;
mod object;
mod repair;
mod request;
mod review;
pub mod rules;
mod settings;
pub mod text;
mod verdict;

pub use declaration::{Condition, Policy, Read, Rule, Severity, Watch};
pub use fault::Fault;
pub use field::Field;
pub use index::Index;
pub use judge::judge;
pub use kind::{CONFIG_MAP, DEFINITION, Kind, NAMESPACE, Place, SECRET};
pub use lookup::{Answer, Cluster, Failure, Key, Query};
pub use object::{MOVE_ANNOTATION, Object, ObjectId, Owner, RESTORE_LABEL, SKIP_ANNOTATION};
pub use repair::Edit;
pub use request::{Operation, Request, split_api_version};
pub use review::Review;
pub use settings::{ALLOW_SKIP, Setting, SettingType, Settings, TextFormat};
pub use verdict::{Finding, Verdict};
