//! Whether an object that seems to be missing may be there once the variables are filled in.

use std::cell::OnceCell;
use std::collections::HashSet;

use kit::unfilled::{fixed_start, is_unknown};

use super::variable_names::starts_of;
use crate::input::Name;

/// Each object is entered under its group and kind, and under each way to find its namespace and its name.
type Entries<'a> = HashSet<(&'a str, &'a str, Spelling<'a>, Spelling<'a>)>;

pub struct PossibleNames<'a> {
    as_written: HashSet<Name<'a>>,
    with_variables: Entries<'a>,
    /// Only a name with a variable can match the other objects, and most repositories have none.
    all: OnceCell<Entries<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spelling<'a> {
    Whole(&'a str),
    /// A variable follows this text.
    Start(&'a str),
    /// Every object is also entered under this, since a variable may match any name.
    Any,
}

impl<'a> PossibleNames<'a> {
    pub fn among(names: impl Iterator<Item = Name<'a>>) -> Self {
        let as_written = HashSet::from_iter(names);
        let with_variables = entries_of(as_written.iter().filter(|it| has_variable(**it)));
        Self { as_written, with_variables, all: OnceCell::new() }
    }

    /// Whether a variable, in this name or in an object's name, may make the two equal. An object with the very same
    /// name settles the matter, since the policy has already seen it.
    pub fn include(&self, wanted: Name<'_>) -> bool {
        let (Name { group, kind, .. }, names) = (wanted, fitting(wanted.name));
        let entries = if has_variable(wanted) {
            self.all.get_or_init(|| entries_of(self.as_written.iter()))
        } else {
            &self.with_variables
        };
        let is_in = |namespace| names.iter().any(|&name| entries.contains(&(group, kind, namespace, name)));
        !self.as_written.contains(&wanted) && fitting(wanted.namespace).into_iter().any(is_in)
    }
}

fn has_variable(name: Name<'_>) -> bool {
    is_unknown(name.namespace) || is_unknown(name.name)
}

fn entries_of<'n, 'a: 'n>(names: impl Iterator<Item = &'n Name<'a>>) -> Entries<'a> {
    let spellings = |text| {
        [
            if is_unknown(text) { Spelling::Start(fixed_start(text)) } else { Spelling::Whole(text) },
            Spelling::Any,
        ]
    };
    let mut entries = HashSet::new();
    for &Name { group, kind, namespace, name } in names {
        for namespace in spellings(namespace) {
            entries.extend(spellings(name).map(|name| (group, kind, namespace, name)));
        }
    }
    entries
}

fn fitting(text: &str) -> Vec<Spelling<'_>> {
    if is_unknown(text) {
        return vec![Spelling::Any];
    }
    starts_of(text).map(Spelling::Start).chain([Spelling::Whole(text)]).collect()
}
