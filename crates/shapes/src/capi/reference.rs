//! How Cluster API's kinds name a provider's objects.

use kit::text::shown;
use kit::{Field, Kind, Object, split_api_version};

use crate::cursor::Cursor;

/// A reference to an object in the referrer's namespace. Its version never matters.
#[derive(Clone, Copy, PartialEq)]
pub struct Reference<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    pub name: &'a str,
}

impl<'a> Reference<'a> {
    /// `None` if the field is unset or empty.
    pub fn read(field: impl Cursor<'a>) -> Option<Self> {
        let group = match field.text_of("apiGroup") {
            "" => split_api_version(field.text_of("apiVersion")).0,
            group => group,
        };
        let reference = Self { group, kind: field.text_of("kind"), name: field.text_of("name") };
        (!reference.kind.is_empty()).then_some(reference)
    }

    pub fn is(&self, kind: &Kind) -> bool {
        kind.is(self.group, self.kind)
    }

    /// Returns `Kind name`, escaped for use in a message.
    pub fn describe(&self) -> String {
        [&shown(self.kind), " ", &shown(self.name)].concat()
    }
}

/// Whether the reference in this field names the object.
pub fn refers_to(field: Field<'_>, object: &Object<'_>) -> bool {
    Reference::read(field)
        .is_some_and(|it| (it.group, it.kind, it.name) == (object.group(), object.kind(), object.name()))
}
