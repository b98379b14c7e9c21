//! The functions that a template may call, and what the checker knows of each.

mod builtins;
mod compare;
pub mod sprig;
pub mod stdlib;

use std::fmt;

use crate::FaultKind;
use crate::check::logic::Logic;
use crate::check::places::Place;
use crate::check::value::{Content, Shape, Value};
use crate::types::{ANY, BOOL, Kind, Type};

/// The template language of one program.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// 24 for a program built with Go 1.24. Releases before 1.18 are not modelled.
    pub go_minor_version: u8,
    /// The tables that the program adds to Go's builtins, each sorted by name. As with Go's `Funcs`, a later
    /// function hides an earlier one.
    pub functions: &'static [&'static [Function]],
}

impl Dialect {
    /// Go 1.24 with no functions added.
    pub const BUILTINS: Self = Self { go_minor_version: 24, functions: &[] };

    fn tables(&self) -> impl Iterator<Item = &'static [Function]> + use<> {
        self.functions.iter().rev().copied().chain([builtins::FUNCTIONS])
    }

    pub fn function(&self, name: &str) -> Option<&'static Function> {
        self.tables().find_map(|table| {
            table.get(table.binary_search_by(|known| known.name.bytes().cmp(name.bytes())).ok()?)
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.tables().flatten().map(|function| function.name)
    }

    pub(crate) fn has_else_with(&self) -> bool {
        self.go_minor_version >= 23
    }

    pub(crate) fn has_integer_range(&self) -> bool {
        self.go_minor_version >= 24
    }
}

/// The signature of a function or a method. A second result, for an error, is left out.
pub struct Function {
    pub name: &'static str,
    pub parameters: &'static [&'static Type],
    /// The type of any further arguments.
    pub rest: Option<&'static Type>,
    pub result: &'static Type,
    pub(crate) behaviour: Behaviour,
}

impl Function {
    pub(crate) const UNKNOWN: Self = Self::new("", &[], &ANY).variadic(&ANY);

    pub const fn new(
        name: &'static str,
        parameters: &'static [&'static Type],
        result: &'static Type,
    ) -> Self {
        Self { name, parameters, rest: None, result, behaviour: Behaviour::Opaque }
    }

    pub const fn variadic(self, rest: &'static Type) -> Self {
        Self { rest: Some(rest), ..self }
    }

    /// A method of a string type that takes no arguments, and is true for just these strings.
    pub const fn test_for(name: &'static str, texts: &'static [&'static str]) -> Self {
        Self::new(name, &[], &BOOL).with(Behaviour::TestsFor(texts))
    }

    pub(crate) fn parameter(&self, index: usize) -> &'static Type {
        self.parameters.get(index).copied().or(self.rest).unwrap_or(&ANY)
    }

    /// Says what is wrong with this number of arguments, which includes the piped one.
    pub(crate) fn refuse_count(&self, given: usize, is_piped: bool) -> Option<String> {
        let wanted = self.parameters.len();
        if given == wanted || (given > wanted && self.rest.is_some()) {
            return None;
        }
        let at_least = if self.rest.is_some() { "at least " } else { "" };
        let plural = if wanted == 1 { "" } else { "s" };
        let piped = if is_piped { ", counting the piped value" } else { "" };
        Some(format!("`{}` takes {at_least}{wanted} argument{plural} and is given {given}{piped}", self.name))
    }

    const fn with(self, behaviour: Behaviour) -> Self {
        Self { behaviour, ..self }
    }

    const fn folds(self, fold: Fold) -> Self {
        self.with(Behaviour::Folds(fold))
    }

    const fn combines(self, combine: Combine) -> Self {
        self.with(Behaviour::Combines(combine))
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// What is known of a function beyond its signature. If it returns `None`, only the result's type is known.
#[derive(Clone, Copy)]
pub(crate) enum Behaviour {
    Opaque,
    Folds(Fold),
    Combines(Combine),
    /// Tries the quicker [`Combine`] first, and falls back to the [`Fold`].
    CombinesOrFolds(Combine, Fold),
    /// `and` and `or`, which stop at the first argument that has this truth value.
    StopsAt(bool),
    ChangesDicts,
    TestsFor(&'static [&'static str]),
}

/// Works on one case of each argument at a time.
pub(crate) type Fold = fn(&[&Shape]) -> Folded;

/// Works on whole values, and cannot fail.
type Combine = fn(&mut Logic, &[Value]) -> Option<Value>;

pub(crate) type Folded = Result<Option<Value>, Trouble>;

pub(crate) enum Trouble {
    Nil(Place),
    Other(FaultKind, String),
}

fn known(shape: Shape) -> Folded {
    Ok(Some(shape.into()))
}

fn wrong_type<T>(problem: String) -> Result<T, Trouble> {
    Err(Trouble::Other(FaultKind::WrongType, problem))
}

fn bad_value<T>(problem: String) -> Result<T, Trouble> {
    Err(Trouble::Other(FaultKind::BadValue, problem))
}

/// Stands for any element, of type `ty`, of a collection. Elements of the data are assumed not to be zero.
pub(crate) fn element(collection: &Shape, ty: &'static Type) -> Shape {
    let is_set =
        matches!(collection.content, Content::At(_)) && matches!(ty.kind, Kind::String | Kind::Slice(_));
    Shape::new(ty, if is_set { Content::NonZero } else { Content::Unknown })
}
