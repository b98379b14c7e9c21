//! A chart in the repository is given values that are meant for its subchart, outside that subchart's key.

use std::collections::HashSet;

use kit::text::{first_few, quoted};
use kit::{Fault, Rule};

use crate::applied::{Input, States, UnreadValue};
use crate::input::{Manifest, Name};

pub const VALUES_NOT_READ: Rule = Rule::warn(
    "values-not-read",
    "A chart in the repository never reads some values, because they are not nested under its subchart.",
);

const KEYS_NAMED: usize = 5;

/// Gives each fault with the release's holder, which the change need not touch.
pub fn check(states: &States) -> Vec<(&Manifest, Fault)> {
    fn all(input: &Input) -> impl Iterator<Item = &UnreadValue> {
        input.contents().flat_map(|it| &it.unread_values)
    }
    fn identity(unread: &UnreadValue) -> (Name<'_>, &str) {
        (Name::of(unread.subject.json()), &unread.key)
    }
    let mut told: HashSet<_> = states.base.iter().flat_map(all).map(identity).collect();
    let new = Vec::from_iter(all(&states.input).filter(|it| told.insert(identity(it))));
    let groups =
        new.chunk_by(|one, other| (identity(one).0, &one.subchart) == (identity(other).0, &other.subchart));
    let faults = groups.map(|group| {
        let (keys, subchart) = (first_few(group.iter().map(|it| quoted(&it.key)), KEYS_NAMED), quoted(&group[0].subchart));
        let problem = format!("the chart does not read {keys} at the top of its values, and its subchart gets only what is under {subchart}");
        (&*group[0].subject, VALUES_NOT_READ.fault("", problem, format!("Indent those values under {subchart}.")))
    });
    faults.collect()
}
