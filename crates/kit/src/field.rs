//! A cursor that knows its path and notes what it could not read.

use std::cell::RefCell;
use std::fmt::Write;

use crate::json::{Json, Type, segments};
use crate::text::quoted;

/// How many list items and map members are read from one object. Real ones have a few hundred at most;
/// the limit is what keeps a request's cost bounded whatever its shape.
pub(crate) const MAX_ENTRIES: usize = 5_000;

/// After this many reads of a wrong type, no further entry of the object is read.
const MAX_MISTYPED: usize = 500;

/// The steps that one check has taken into its objects, from which the paths of fields are built.
#[derive(Default)]
pub(crate) struct Trail<'a> {
    steps: RefCell<Vec<Step<'a>>>,
    readings: RefCell<Vec<Reading>>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Root,
    Key(usize, &'a str),
    Index(usize, usize),
}

/// The record of what has been read from one object.
#[derive(Default)]
struct Reading {
    entries: usize,
    /// The step, the expected type and the actual type of each field that has the wrong type.
    mistyped: Vec<(usize, &'static str, Type)>,
}

/// A field of the wrong type.
pub(crate) struct Mistyped {
    pub path: String,
    pub expected: &'static str,
    pub found: Type,
}

impl<'a> Trail<'a> {
    pub(crate) fn start(&'a self, json: Json<'a>) -> Field<'a> {
        let mut readings = self.readings.borrow_mut();
        readings.push(Reading::default());
        Field { json, trail: self, step: self.push(Step::Root), reading: readings.len() - 1 }
    }

    fn push(&self, step: Step<'a>) -> usize {
        let mut steps = self.steps.borrow_mut();
        steps.push(step);
        steps.len() - 1
    }

    fn path(&self, mut at: usize) -> String {
        let steps = self.steps.borrow();
        let mut upwards = Vec::new();
        while let Some(step @ (Step::Key(parent, _) | Step::Index(parent, _))) = steps.get(at) {
            upwards.push(*step);
            at = *parent;
        }
        let mut path = String::new();
        for step in upwards.into_iter().rev() {
            match step {
                Step::Key(_, key) => push_key(&mut path, key),
                Step::Index(_, index) => _ = write!(path, "[{index}]"),
                Step::Root => {}
            }
        }
        path
    }
}

/// A field of an object, whether or not it is there.
///
/// Readers return Go's zero value for a field that is missing or `null`, as the controllers see it. They do
/// so for a field of the wrong type too, and note it: `kit` denies that in the object being written, and
/// [`Field::is_malformed`] tells of it in any other.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    json: Json<'a>,
    trail: &'a Trail<'a>,
    step: usize,
    reading: usize,
}

impl<'a> Field<'a> {
    /// The field at a path such as `spec.template`.
    pub fn at(self, path: &'a str) -> Self {
        segments(path).fold(self, Self::key)
    }

    /// The member with this key, which may hold dots.
    pub fn key(self, key: &'a str) -> Self {
        self.child(self.typed(Type::Map).get(key), Step::Key(self.step, key))
    }

    /// Like [`Field::at`], but as Go's JSON decoder fills a struct: case is ignored and the last match wins.
    pub fn at_ignoring_case(self, path: &'a str) -> Self {
        segments(path).fold(self, |field, wanted| {
            let (key, json) =
                field.typed(Type::Map).get_ignoring_case(wanted).unwrap_or((wanted, Json::MISSING));
            field.child(json, Step::Key(field.step, key))
        })
    }

    pub fn items(self) -> impl Iterator<Item = Field<'a>> {
        self.items_besides(|_| false)
    }

    /// Like [`Field::items`], for a list that grows with the fleet. Items that pass `is_routine` do not count towards
    /// the limit on entries, so they must be cheap to check and too long for a request to hold a great many.
    pub fn items_besides(self, is_routine: fn(Json<'_>) -> bool) -> impl Iterator<Item = Field<'a>> {
        let items =
            self.typed(Type::List).items().take_while(move |item| is_routine(*item) || self.admit_entry());
        items.enumerate().map(move |(index, json)| self.child(json, Step::Index(self.step, index)))
    }

    pub fn members(self) -> impl Iterator<Item = (&'a str, Field<'a>)> {
        let members = self.typed(Type::Map).members().take_while(move |_| self.admit_entry());
        members.map(move |(key, json)| (key, self.child(json, Step::Key(self.step, key))))
    }

    /// Whether it is there and not `null`.
    pub fn is_set(self) -> bool {
        !self.json.is_null()
    }

    pub fn text(self) -> &'a str {
        self.typed(Type::String).as_str().unwrap_or_default()
    }

    pub fn is_true(self) -> bool {
        self.typed(Type::Bool).as_bool() == Some(true)
    }

    pub fn integer(self) -> Option<i64> {
        let integer = self.json.as_i64();
        if integer.is_none() && self.is_set() {
            self.mistyped("an integer");
        }
        integer
    }

    /// Notes a wrong type in a field that the controller decodes, though no rule needs its value.
    pub fn expect(self, wanted: Type) {
        self.typed(wanted);
    }

    /// The bare value, for a field that may have several types.
    pub fn json(self) -> Json<'a> {
        self.json
    }

    /// Notes that the field should have been `expected`, such as "a string or a map".
    pub fn mistyped(self, expected: &'static str) {
        self.with_reading(|reading| {
            if reading.mistyped.len() < MAX_MISTYPED {
                reading.mistyped.push((self.step, expected, self.json.value_type()));
            } else {
                reading.entries = MAX_ENTRIES + 1;
            }
        });
    }

    /// Whether anything read so far, anywhere in this field's object, had the wrong type or was too long.
    pub fn is_malformed(self) -> bool {
        self.is_truncated() || self.with_reading(|reading| !reading.mistyped.is_empty())
    }

    /// The field's path, such as `spec.files[0]` or `metadata.labels["example.com/tier"]`.
    pub fn path(self) -> String {
        self.trail.path(self.step)
    }

    /// The field's path without list indices, which stays the same when an entry moves within its list.
    pub fn path_without_indices(self) -> String {
        without_indices(&self.path())
    }

    /// Returns a field with the same path that reads from another document.
    pub(crate) fn holding(self, json: Json<'a>) -> Self {
        Self { json, ..self }
    }

    pub(crate) fn is_truncated(self) -> bool {
        self.with_reading(|reading| reading.entries > MAX_ENTRIES)
    }

    /// The fields of the wrong type in this field's object. One that was read twice is here twice.
    pub(crate) fn all_mistyped(self) -> Vec<Mistyped> {
        let noted = self.with_reading(|reading| reading.mistyped.clone());
        let located = |(step, expected, found)| Mistyped { path: self.trail.path(step), expected, found };
        noted.into_iter().map(located).collect()
    }

    fn typed(self, wanted: Type) -> Json<'a> {
        let found = self.json.value_type();
        if found != wanted && found != Type::Null {
            self.mistyped(describe(wanted));
        }
        self.json
    }

    fn child(self, json: Json<'a>, step: Step<'a>) -> Self {
        Self { json, step: self.trail.push(step), ..self }
    }

    fn admit_entry(self) -> bool {
        self.with_reading(|reading| reading.entries += 1);
        !self.is_truncated()
    }

    fn with_reading<T: Default>(self, act: impl FnOnce(&mut Reading) -> T) -> T {
        self.trail.readings.borrow_mut().get_mut(self.reading).map(act).unwrap_or_default()
    }
}

impl From<Field<'_>> for String {
    fn from(field: Field<'_>) -> Self {
        field.path()
    }
}

/// Adds a key to a finding's path.
pub fn push_key(path: &mut String, key: &str) {
    let is_plain = (1..64).contains(&key.len())
        && key.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-' || b == b'_');
    match is_plain {
        true => path.extend([if path.is_empty() { "" } else { "." }, key]),
        false => path.extend(["[", &quoted(key), "]"]),
    }
}

/// Removes the list indices from a path.
pub fn without_indices(path: &str) -> String {
    let mut in_index = false;
    let outside_index = |character: &char| {
        let digit = in_index && character.is_ascii_digit();
        in_index = digit || *character == '[';
        !digit
    };
    path.chars().filter(outside_index).collect()
}

/// Names a type as a message does.
pub(crate) fn describe(value_type: Type) -> &'static str {
    match value_type {
        Type::Null => "null",
        Type::Bool => "a boolean",
        Type::Number => "a number",
        Type::String => "a string",
        Type::List => "a list",
        Type::Map => "a map",
    }
}
