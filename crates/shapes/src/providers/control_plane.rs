//! How a provider's control plane names its machine template, and where it keeps its keys.

use kit::{Field, Kind, Object, Read};

use crate::cursor::Cursor;

pub struct ControlPlane {
    /// The look-up for this kind. Its masks are the reference's path in each version, and the first that is set counts.
    pub read: Read,
    /// Whether its deletion cannot finish without the template.
    pub needs_template_to_finish: bool,
    /// Whether the reference may lead to another namespace.
    pub honours_namespace: bool,
    /// The Secrets that the control plane cannot recreate, each as the suffix after the Cluster's name.
    pub key_suffixes: &'static [&'static str],
}

impl ControlPlane {
    pub const fn new(kind: Kind, template_paths: &'static [&'static str]) -> Self {
        let read = Read::list_per_namespace(kind, template_paths);
        Self { read, needs_template_to_finish: false, honours_namespace: false, key_suffixes: &[] }
    }

    pub const fn needing_it_to_finish(self) -> Self {
        Self { needs_template_to_finish: true, ..self }
    }

    pub const fn honouring_its_namespace(self) -> Self {
        Self { honours_namespace: true, ..self }
    }

    pub const fn keeping_keys_in(self, key_suffixes: &'static [&'static str]) -> Self {
        Self { key_suffixes, ..self }
    }

    /// The reference to the template that this object needs in its own namespace, if there is one.
    pub fn needed_template<'a>(&self, object: &Object<'a>) -> Option<Field<'a>> {
        let reference = self.template(&**object)?;
        let is_elsewhere =
            self.honours_namespace && !["", object.namespace()].contains(&reference.key("namespace").text());
        (!is_elsewhere && self.needs_its_template(object)).then_some(reference)
    }

    /// Returns the machine template reference, from whichever version's path is set.
    pub(crate) fn template<'a, C: Cursor<'a>>(&self, object: &C) -> Option<C> {
        first_named(object, self.read.fields)
    }

    pub(crate) fn needs_its_template(&self, object: &Object<'_>) -> bool {
        self.needs_template_to_finish || !object.is_terminating()
    }
}

/// The first of the references at these paths that gives a name.
pub(crate) fn first_named<'a, C: Cursor<'a>>(object: &C, paths: &[&'static str]) -> Option<C> {
    paths.iter().map(|path| object.descend(path)).find(|reference| !reference.text_of("name").is_empty())
}
