//! Decoded JSON, described at run time. Its objects are Go maps, so a missing key is no error, and its numbers
//! are all `float64`.

use std::rc::Rc;

#[derive(Clone)]
pub enum Model {
    /// Nothing is known about the value, not even whether it is present.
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
    /// A map that may have any keys.
    Map,
    Object(Rc<Object>),
    /// A value that further rules, such as CEL, may forbid to be empty, zero or a short list.
    Narrowed(Rc<Model>),
}

pub struct Object {
    pub keys: Vec<Key>,
    /// Whether keys that are not listed may be present. Reading such a key gets a note in either case.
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
    /// The key is missing from some data, which is not the same as being zero.
    Optional,
    /// The key is optional, unless further rules such as CEL require it.
    Narrowed,
    /// The key is missing from this data, but a template that is also rendered with other data may test for it.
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
