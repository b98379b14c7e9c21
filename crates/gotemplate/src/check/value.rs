//! What the checker knows of a value: a few cases, each with the condition under which it applies.

use std::rc::Rc;

use super::logic::{Logic, When};
use super::output::GAP;
use super::places::Place;
use crate::types::{ANY, BOOL, INT, Kind, STRING, Type};

/// With more cases than this, a value counts as unknown.
pub const MAX_CASES: usize = 48;

/// Longer lists and dicts, and those nested deeper, are not followed item by item.
pub const MAX_ITEMS: usize = 32;
const MAX_ITEM_DEPTH: usize = 6;

#[derive(Clone)]
pub enum Content {
    /// The result of an expression whose fault was already reported. It causes no further faults.
    Failed,
    /// Untyped nil, or a missing key: Go's `<no value>`.
    Absent,
    Unknown,
    /// A value read from a map that may not have the key.
    UnknownOrAbsent,
    NonZero,
    /// A length that is not 0.
    Positive,
    /// The zero value of a type. Booleans, integers and strings use their own variants instead.
    Zero,
    /// A nil pointer in the data.
    Nil(Place),
    /// A struct in the data, or a pointer, slice or map there that is not zero.
    At(Place),
    Bool(bool),
    Int(i64),
    Text(Rc<str>),
    /// A string that is known except for its [`GAP`]s.
    Partly(Rc<str>),
    Items(Rc<Items>),
}

/// A list, or a dict, that the template made itself.
pub struct Items {
    /// The keys of a dict. A list has none.
    pub keys: Vec<Rc<str>>,
    pub values: Vec<Value>,
    depth: usize,
}

impl Items {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.values.get(self.keys.iter().position(|known| **known == *key)?)
    }
}

#[derive(Clone)]
pub struct Shape {
    pub ty: &'static Type,
    pub content: Content,
}

impl Shape {
    pub fn new(ty: &'static Type, content: Content) -> Self {
        Self { ty, content }
    }

    pub fn unknown(ty: &'static Type) -> Self {
        Self::new(ty, Content::Unknown)
    }

    pub fn failed() -> Self {
        Self::new(&ANY, Content::Failed)
    }

    pub fn absent() -> Self {
        Self::new(&ANY, Content::Absent)
    }

    pub fn bool(value: bool) -> Self {
        Self::new(&BOOL, Content::Bool(value))
    }

    pub fn int(value: i64) -> Self {
        Self::new(&INT, Content::Int(value))
    }

    pub fn text(value: &str) -> Self {
        Self::new(&STRING, Content::Text(value.into()))
    }

    /// A string that may have gaps.
    pub fn printed(value: &str) -> Self {
        if value.contains(GAP) {
            Self::new(&STRING, Content::Partly(value.into()))
        } else {
            Self::text(value)
        }
    }

    pub fn zero(ty: &'static Type) -> Self {
        let content = match ty.kind {
            Kind::Any => Content::Absent,
            Kind::Bool => Content::Bool(false),
            Kind::Int | Kind::Uint => Content::Int(0),
            Kind::String => Content::Text("".into()),
            _ => Content::Zero,
        };
        Self::new(ty, content)
    }

    pub fn items(ty: &'static Type, keys: Vec<Rc<str>>, values: Vec<Value>) -> Self {
        let inner = values.iter().flat_map(Value::cases).filter_map(|case| case.shape.as_items());
        let depth = 1 + inner.map(|items| items.depth).max().unwrap_or(0);
        if values.len() > MAX_ITEMS || depth > MAX_ITEM_DEPTH {
            return Self::unknown(ty);
        }
        Self::new(ty, Content::Items(Rc::new(Items { keys, values, depth })))
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    /// The text that the value prints, including gaps. A type with methods may print itself differently.
    pub fn as_printed(&self) -> Option<&Rc<str>> {
        match &self.content {
            Content::Text(text) | Content::Partly(text) if self.ty.method("String").is_none() => Some(text),
            _ => None,
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Content::Int(value) = self.content { Some(value) } else { None }
    }

    pub fn as_items(&self) -> Option<&Items> {
        if let Content::Items(items) = &self.content { Some(items) } else { None }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self.content, Content::Absent)
    }

    pub fn is_failed(&self) -> bool {
        matches!(self.content, Content::Failed)
    }

    /// Whether not even the type is known.
    pub fn is_opaque(&self) -> bool {
        self.ty.is_any() && !self.is_absent()
    }

    /// The type's name for a message.
    pub fn type_name(&self) -> &'static str {
        if self.is_absent() { "no value" } else { self.ty.name }
    }

    /// Whether `if` would take the value as true. `None` if that is not known.
    pub fn truth(&self) -> Option<bool> {
        match &self.content {
            Content::Failed | Content::UnknownOrAbsent => None,
            _ if matches!(self.ty.kind, Kind::Struct(_)) => Some(true),
            Content::Unknown => None,
            Content::Partly(text) => (!text.starts_with(GAP) || !text.ends_with(GAP)).then_some(true),
            Content::Absent | Content::Zero | Content::Nil(_) => Some(false),
            Content::NonZero | Content::Positive | Content::At(_) => Some(true),
            Content::Bool(value) => Some(*value),
            Content::Int(value) => Some(*value != 0),
            Content::Text(text) => Some(!text.is_empty()),
            Content::Items(items) => Some(!items.values.is_empty()),
        }
    }

    pub fn when_true(&self, logic: &mut Logic) -> When {
        match self.truth() {
            Some(truth) => When::constant(truth),
            // Go would have stopped already. Treating both branches as reachable shows the faults that come after this
            // one.
            None if self.is_failed() => logic.choice(),
            None => logic.guess(),
        }
    }

    /// The shape, given that its truth has turned out to be `truth`.
    pub fn settled(&self, truth: bool) -> Self {
        match (&self.content, self.ty.kind) {
            (Content::Unknown, Kind::Bool) => Self::bool(truth),
            (Content::Unknown, Kind::String) if !truth => Self::zero(self.ty),
            (Content::Unknown | Content::UnknownOrAbsent, _) if truth => Self::new(self.ty, Content::NonZero),
            _ => self.clone(),
        }
    }

    /// What a pointer that is not nil points to; any other value itself.
    pub fn target(&self) -> Self {
        let Kind::Pointer(ty) = self.ty.kind else { return self.clone() };
        match (&self.content, ty.kind) {
            (Content::At(place), Kind::Struct(_) | Kind::Map(_) | Kind::Slice(_)) => {
                Self::new(ty, Content::At(*place))
            }
            _ => Self::unknown(ty),
        }
    }

    /// Whether the two describe the same values, as far as is cheap to see.
    fn same(&self, other: &Self) -> bool {
        let same_content = match (&self.content, &other.content) {
            (Content::Nil(a), Content::Nil(b)) | (Content::At(a), Content::At(b)) => a == b,
            (Content::Bool(a), Content::Bool(b)) => a == b,
            (Content::Int(a), Content::Int(b)) => a == b,
            (Content::Text(a), Content::Text(b)) => Rc::ptr_eq(a, b) || (a.len() <= 64 && a == b),
            (Content::Partly(a), Content::Partly(b)) => Rc::ptr_eq(a, b),
            (Content::Items(a), Content::Items(b)) => Rc::ptr_eq(a, b),
            (a, b) => std::mem::discriminant(a) == std::mem::discriminant(b),
        };
        same_content && self.ty.is(other.ty)
    }
}

#[derive(Clone)]
pub struct Case {
    pub when: When,
    pub shape: Shape,
}

/// The conditions exclude each other, and cover at least the path on which the value was made.
#[derive(Clone)]
pub enum Value {
    One(Case),
    Many(Rc<[Case]>),
}

impl From<Shape> for Value {
    fn from(shape: Shape) -> Self {
        Self::One(Case { when: When::ALWAYS, shape })
    }
}

impl Value {
    pub fn unknown() -> Self {
        Shape::unknown(&ANY).into()
    }

    pub fn either(when: When, yes: Shape, no: Shape) -> Self {
        match when {
            When::ALWAYS => yes.into(),
            When::NEVER => no.into(),
            _ => Self::Many(Rc::new([Case { when, shape: yes }, Case { when: !when, shape: no }])),
        }
    }

    pub fn bool(when: When) -> Self {
        Self::either(when, Shape::bool(true), Shape::bool(false))
    }

    pub fn choose(logic: &mut Logic, when: When, yes: &Value, no: &Value) -> Self {
        let mut cases = Cases::default();
        cases.add(logic, when, yes);
        cases.add(logic, !when, no);
        cases.finish(logic)
    }

    pub fn cases(&self) -> &[Case] {
        match self {
            Self::One(case) => std::slice::from_ref(case),
            Self::Many(cases) => cases,
        }
    }

    pub fn only(&self) -> Option<&Shape> {
        if let Self::One(case) = self { Some(&case.shape) } else { None }
    }

    pub fn when_true(&self, logic: &mut Logic) -> When {
        self.cases().iter().fold(When::NEVER, |so_far, case| {
            let truth = case.shape.when_true(logic);
            let here = logic.and(case.when, truth);
            logic.or(so_far, here)
        })
    }

    pub fn same(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.cases(), other.cases());
        ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(a, b)| a.when == b.when && a.shape.same(&b.shape))
    }
}

/// Collects the cases of a new value.
#[derive(Default)]
pub struct Cases(Vec<Case>);

impl Cases {
    pub fn push(&mut self, when: When, shape: Shape) {
        if when != When::NEVER {
            self.0.push(Case { when, shape });
        }
    }

    /// Adds a case that applies whenever none of the others does.
    pub fn push_otherwise(&mut self, logic: &mut Logic, shape: Shape) {
        let rest = self.0.iter().fold(When::ALWAYS, |rest, case| logic.and(rest, !case.when));
        self.push(rest, shape);
    }

    pub fn add(&mut self, logic: &mut Logic, when: When, value: &Value) {
        for case in value.cases() {
            self.push(logic.and(when, case.when), case.shape.clone());
        }
    }

    pub fn finish(self, logic: &mut Logic) -> Value {
        logic.budget.spend(self.0.len());
        if self.0.len() > 1 && self.0.iter().all(|case| matches!(case.shape.content, Content::Bool(_))) {
            let true_cases = self.0.iter().filter(|case| case.shape.truth() == Some(true));
            return Value::bool(true_cases.fold(When::NEVER, |so_far, case| logic.or(so_far, case.when)));
        }
        let mut merged: Vec<Case> = Vec::new();
        for case in self.0 {
            logic.budget.spend_on_search(merged.len());
            if let Some(known) = merged.iter_mut().find(|known| known.shape.same(&case.shape)) {
                known.when = logic.or(known.when, case.when);
            } else if merged.len() == MAX_CASES {
                return Value::unknown();
            } else {
                merged.push(case);
            }
        }
        if merged.len() > 1 {
            return Value::Many(merged.into());
        }
        merged.pop().map_or_else(Shape::failed, |case| case.shape).into()
    }
}
