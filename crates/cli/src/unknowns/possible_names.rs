//! Whether an object that seems to be missing may be there once the variables are filled in.

use std::collections::HashSet;

use kit::unfilled::{fixed_start, is_unknown};

use super::variable_names::starts_of;
use crate::input::Name;

pub struct PossibleNames<'a> {
    as_written: HashSet<Name<'a>>,
    /// Each object is entered under its group and kind, and under each way to find its namespace and its name.
    entries: HashSet<(&'a str, &'a str, Spelling<'a>, Spelling<'a>)>,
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
        let spellings = |text| {
            [
                if is_unknown(text) { Spelling::Start(fixed_start(text)) } else { Spelling::Whole(text) },
                Spelling::Any,
            ]
        };
        let (as_written, mut entries) = (HashSet::from_iter(names), HashSet::new());
        for &Name { group, kind, namespace, name } in &as_written {
            for namespace in spellings(namespace) {
                entries.extend(spellings(name).map(|name| (group, kind, namespace, name)));
            }
        }
        Self { as_written, entries }
    }

    /// Whether a variable, in this name or in an object's name, may make the two equal. An object with the very same
    /// name settles the matter, since the policy has already seen it.
    pub fn include(&self, wanted: Name<'_>) -> bool {
        let (Name { group, kind, .. }, names) = (wanted, fitting(wanted.name));
        let is_in =
            |namespace| names.iter().any(|&name| self.entries.contains(&(group, kind, namespace, name)));
        !self.as_written.contains(&wanted) && fitting(wanted.namespace).into_iter().any(is_in)
    }
}

fn fitting(text: &str) -> Vec<Spelling<'_>> {
    if is_unknown(text) {
        return vec![Spelling::Any];
    }
    starts_of(text).map(Spelling::Start).chain([Spelling::Whole(text)]).collect()
}
