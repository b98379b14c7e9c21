//! Decoded JSON, described at run time. Its objects are Go maps, so a missing key is no error, and its numbers
//! are all `float64`.

use std::rc::Rc;

#[derive(Clone)]
pub enum Model {
    /// Nothing is known, not even that it is there.
    Any,
    Bool,
    Number {
        may_be_zero: bool,
    },
    Text {
        may_be_empty: bool,
    },
    /// A string that takes each of these values and no other.
    OneOf(Rc<[Box<str>]>),
    List {
        items: Rc<Model>,
        at_least: usize,
    },
    /// With any keys.
    Map,
    Object(Rc<Object>),
    /// Rules that are not described may keep it from being empty or zero, or a list from being short.
    Narrowed(Rc<Model>),
}

pub struct Object {
    pub keys: Vec<Key>,
    /// Whether a key that is not listed may be there all the same. Reading one is noted either way.
    pub may_have_others: bool,
}

#[derive(Clone)]
pub struct Key {
    pub name: Box<str>,
    pub presence: Presence,
    pub model: Model,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Certain,
    /// Missing from some data, which is not the same as being zero.
    Optional,
    /// Optional, unless rules that are not described demand it.
    Narrowed,
    /// Missing from this data, though a template that is also rendered with other data may test for it.
    Elsewhere,
}

impl Model {
    pub fn object(keys: Vec<Key>, may_have_others: bool) -> Self {
        Self::Object(Rc::new(Object { keys, may_have_others }))
    }
}

impl Key {
    pub fn new(name: &str, presence: Presence, model: Model) -> Self {
        Self { name: name.into(), presence, model }
    }
}
