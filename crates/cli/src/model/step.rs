//! A change, with the trees on both sides of it.

use std::cell::OnceCell;

use kit::json::Json;

use super::change::Change;
use super::near_miss::NearMisses;
use super::tree::{Surroundings, Tree};
use crate::input::{Manifest, Name};

pub struct Step<'c, 'a> {
    pub change: &'c Change<'a>,
    /// Empty unless the change is whole.
    pub before: Tree<'a>,
    pub after: Tree<'a>,
    near_misses: OnceCell<NearMisses<'a>>,
}

impl<'c, 'a> Step<'c, 'a> {
    pub fn new(change: &'c Change<'a>, surroundings: Surroundings<'a>) -> Self {
        let before = match change.is_whole {
            true => Tree::new(change.earlier(), surroundings),
            false => Tree::new(std::iter::empty(), Surroundings { context: &[], ..surroundings }),
        };
        Self {
            change,
            before,
            after: Tree::new(change.staying(), surroundings),
            near_misses: OnceCell::new(),
        }
    }

    /// The near misses in the tree that the change leaves.
    pub fn near_misses(&self) -> &NearMisses<'a> {
        self.near_misses.get_or_init(|| NearMisses::in_tree(&self.after))
    }

    pub fn has_near_miss(&self, absent: Name<'_>) -> bool {
        !self.after.is_possibly_there(absent) && self.near_misses().of(&self.after, absent, None).is_some()
    }

    /// Each written object, and the one that it replaces, which is missing for a new one.
    pub fn writes(&self) -> impl Iterator<Item = (&'a Manifest, Json<'a>, Json<'a>)> {
        let writes = self.change.writes.iter();
        writes.map(|(new, old)| (*new, new.json(), old.map_or(Json::MISSING, Manifest::json)))
    }
}
