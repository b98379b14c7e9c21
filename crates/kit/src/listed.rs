//! The objects that a list gave.

use crate::context::RequestContext;
use crate::{Matches, Object, Read};

/// Listed objects in order of namespace and name, without those that are [finished](Object::is_finished). The iterator
/// is lazy.
pub struct Listed<'a> {
    context: &'a RequestContext<'a>,
    read: Read,
    matches: Matches<'a>,
    taken: usize,
}

impl<'a> Listed<'a> {
    pub(crate) fn new(context: &'a RequestContext<'a>, read: &Read, matches: Matches<'a>) -> Self {
        Self { context, read: *read, matches, taken: 0 }
    }
}

impl<'a> Iterator for Listed<'a> {
    type Item = Object<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Object<'a>> {
        loop {
            let object = self.context.looked_up(&self.read.kind, *self.matches.get(self.taken)?);
            self.taken += 1;
            if !object.is_finished()
                && self.read.with_label.is_none_or(|label| object.label(label).is_some())
                && self.read.without_label.is_none_or(|label| object.label(label).is_none())
            {
                return Some(object);
            }
        }
    }
}
