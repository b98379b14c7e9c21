//! The description of what a template is rendered with.

use crate::types::Type;

/// The type of dot, and what is known of its values. With no [`Fact`] about it, a field is taken to be set
/// in some renderings and to have its zero value in others, whatever the other fields hold.
pub struct Data<'d> {
    pub(crate) root: &'static Type,
    facts: Vec<(&'static str, Fact<'d>)>,
}

/// Something known about a field, or about a method without arguments. Paths start at the root:
/// `.Network.Gateway`. A path through a nil pointer counts as a zero value.
#[derive(Clone, Copy)]
pub enum Fact<'d> {
    /// The type lists the field, but this version of the data does not have it.
    Missing,
    /// Always the zero value.
    Zero,
    /// Never the zero value.
    Set,
    /// A string that takes each of these values and no other.
    OneOf(&'d [&'d str]),
    /// A string that takes each of these values, and may take others that are not empty.
    Like(&'d [&'d str]),
    /// A string equal to the one at this path.
    SameAs(&'static str),
    /// The field is set exactly when one of these paths is set.
    SetWithAny(&'static [&'static str]),
    /// Zero unless the string at this path has one of these values.
    ZeroUnless(&'static str, &'static [&'static str]),
}

impl<'d> Data<'d> {
    pub fn of(root: &'static Type) -> Self {
        Self { root, facts: Vec::new() }
    }

    /// Adds a fact, in place of any earlier one about the same path.
    #[must_use]
    pub fn with(mut self, path: &'static str, fact: Fact<'d>) -> Self {
        self.facts.push((path, fact));
        self
    }

    pub(crate) fn fact(&self, path: &str) -> Option<Fact<'d>> {
        self.facts.iter().rev().find(|(about, _)| *about == path).map(|&(_, fact)| fact)
    }
}
