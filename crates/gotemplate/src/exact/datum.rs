//! The values that a template is rendered with, and those that it makes.

use std::cell::{Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::functions::sprig::versions::VERSION_POINTER;
use crate::limits::Budget;
use crate::types::{ANY, BOOL, DICT, FLOAT, INT, LIST, STRING, STRINGS, Type};
use crate::{GAP, cost};

/// Anything nested deeper is unknown, which bounds every recursion over a value.
pub(super) const MAX_DEPTH: usize = 48;

#[derive(Clone)]
pub enum Datum {
    /// A value that may be anything. If it is the value of a key, the key may also be missing.
    Unknown,
    /// What a missing key gives.
    Absent,
    /// An explicit nil. Selecting a field from it is an error, which it is not for an absent value.
    Null,
    Bool(bool),
    Int(i64, &'static Type),
    Float(f64),
    /// Each [`GAP`] in it stands for a name that is not known.
    Text(Rc<str>),
    List(Rc<List>),
    Map(Rc<Map>),
    /// A list of strings in an order that differs from run to run.
    Shuffled(Rc<List>),
    /// Sprig's parsed version, as it was written.
    Version(Rc<str>),
}

pub struct List {
    pub items: Vec<Datum>,
    pub(super) ty: &'static Type,
    /// Whether this is Go's nil slice, which JSON writes as `null`.
    pub(super) is_nil: bool,
    depth: usize,
}

pub(super) type Entries = BTreeMap<Rc<str>, Datum>;

pub struct Map {
    /// A template may change these. Its changes are undone when it ends.
    pub(super) entries: RefCell<Entries>,
    pub(super) ty: &'static Type,
    /// Whether a key that is not listed is unknown. One that is known to be missing is listed as absent.
    is_open: bool,
    depth: usize,
}

impl Datum {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    pub fn list(items: Vec<Self>) -> Self {
        Self::list_of(&LIST, items, false)
    }

    pub fn map<K: Into<Rc<str>>>(entries: impl IntoIterator<Item = (K, Self)>) -> Self {
        Self::map_of(&DICT, collect(entries), false)
    }

    /// A map that may have other keys too.
    pub fn open_map<K: Into<Rc<str>>>(entries: impl IntoIterator<Item = (K, Self)>) -> Self {
        Self::map_of(&DICT, collect(entries), true)
    }

    pub(super) fn int(value: usize) -> Self {
        Self::Int(value as i64, &INT)
    }

    pub(super) fn list_of(ty: &'static Type, items: Vec<Self>, is_nil: bool) -> Self {
        depth_above(items.iter())
            .map_or(Self::Unknown, |depth| Self::List(Rc::new(List { items, ty, is_nil, depth })))
    }

    pub(super) fn map_of(ty: &'static Type, entries: Entries, is_open: bool) -> Self {
        let depth = depth_above(entries.values());
        depth.map_or(Self::Unknown, |depth| {
            Self::Map(Rc::new(Map { entries: entries.into(), ty, is_open, depth }))
        })
    }

    pub(super) fn ty(&self) -> &'static Type {
        match self {
            Self::Unknown | Self::Absent | Self::Null => &ANY,
            Self::Bool(_) => &BOOL,
            Self::Int(_, ty) => ty,
            Self::Float(_) => &FLOAT,
            Self::Text(_) => &STRING,
            Self::List(list) => list.ty,
            Self::Shuffled(_) => &STRINGS,
            Self::Map(map) => map.ty,
            Self::Version(_) => &VERSION_POINTER,
        }
    }

    pub(super) fn type_name(&self) -> &'static str {
        if self.is_nil() { "no value" } else { self.ty().name }
    }

    pub(super) fn is_nil(&self) -> bool {
        matches!(self, Self::Absent | Self::Null)
    }

    /// Returns the value in the form in which a list or a map stores it.
    pub(super) fn stored(&self) -> Self {
        if self.is_nil() { Self::Null } else { self.clone() }
    }

    /// A string without gaps.
    pub(super) fn known_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(&**text).filter(|text| !text.contains(GAP)) } else { None }
    }

    /// Whether `if` takes the value as true. `None` if that is not known.
    pub(super) fn truth(&self) -> Option<bool> {
        match self {
            Self::Unknown => None,
            Self::Absent | Self::Null => Some(false),
            Self::Bool(value) => Some(*value),
            Self::Int(value, _) => Some(*value != 0),
            Self::Float(value) => Some(*value != 0.0),
            Self::Text(text) => Some(!text.is_empty()),
            Self::List(list) | Self::Shuffled(list) => Some(!list.items.is_empty()),
            Self::Map(map) if map.entries.borrow().values().any(Self::is_there) => Some(true),
            Self::Map(map) => map.whole().map(|_| false),
            Self::Version(_) => Some(true),
        }
    }

    fn is_there(&self) -> bool {
        !matches!(self, Self::Unknown | Self::Absent)
    }

    /// The number of work steps that reading the value costs, not counting nested values.
    pub(super) fn weight(&self) -> usize {
        match self {
            Self::Text(text) | Self::Version(text) => text.len() / 8,
            Self::List(list) | Self::Shuffled(list) => list.items.len(),
            Self::Map(map) => map.entries.borrow().keys().map(|key| 4 + key.len()).sum::<usize>() / 16,
            _ => 0,
        }
    }

    /// Go's `reflect.DeepEqual`, for scalars and for values of different types.
    pub(super) fn deep_equals(&self, other: &Self, budget: &mut Budget) -> Option<bool> {
        budget.spend(cost::COMPARISON + self.weight() + other.weight()).then_some(())?;
        match (self, other) {
            (Self::Unknown, _) | (_, Self::Unknown) => None,
            _ if self.is_nil() || other.is_nil() => Some(self.is_nil() == other.is_nil()),
            _ if !self.ty().is(other.ty()) => Some(false),
            (Self::Bool(a), Self::Bool(b)) => Some(a == b),
            (Self::Int(a, _), Self::Int(b, _)) => Some(a == b),
            (Self::Float(a), Self::Float(b)) => Some(a == b),
            _ => Some(self.known_text()? == other.known_text()?),
        }
    }
}

impl Map {
    pub fn get(&self, key: &str) -> Datum {
        let missing = if self.is_open { Datum::Unknown } else { Datum::Absent };
        self.entries.borrow().get(key).cloned().unwrap_or(missing)
    }

    /// The entries, unless there may be others. One whose value is unknown may be missing.
    pub fn listed(&self) -> Option<Ref<'_, BTreeMap<Rc<str>, Datum>>> {
        (!self.is_open).then(|| self.entries.borrow())
    }

    /// The entries, if it is known which there are.
    pub(super) fn whole(&self) -> Option<Ref<'_, Entries>> {
        self.listed().filter(|entries| entries.values().all(Datum::is_there))
    }
}

/// Inserting the entries one by one keeps the code of a sort out of the Wasm modules.
fn collect<K: Into<Rc<str>>>(entries: impl IntoIterator<Item = (K, Datum)>) -> Entries {
    let mut map = Entries::new();
    map.extend(entries.into_iter().map(|(key, value)| (key.into(), value)));
    map
}

fn depth_above<'d>(members: impl Iterator<Item = &'d Datum>) -> Option<usize> {
    let depth = |member: &Datum| match member {
        Datum::List(list) => list.depth,
        Datum::Map(map) => map.depth,
        _ => 0,
    };
    Some(1 + members.map(depth).max().unwrap_or(0)).filter(|depth| *depth <= MAX_DEPTH)
}
