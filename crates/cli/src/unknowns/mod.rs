//! Tracks values that are yet to be filled in or patched, and the findings that depend on them.

mod class_patches;
pub mod defaults;
mod doubts;
pub mod masks;
mod objects;
mod possible_names;
#[cfg(test)]
mod property;
mod spelt_out;
mod values;
mod variable_names;

pub use self::doubts::{Doubt, Unknowns};
pub use self::objects::{Objects, Subject};
pub use self::possible_names::PossibleNames;
pub use self::spelt_out::spelt_out;
pub use self::values::{holds_unknown, is_open, is_unknown_at};
pub use self::variable_names::VariableNames;
