//! A change, with the trees on both sides of it.

use std::cell::OnceCell;
use std::collections::HashMap;

use kit::json::Json;

use super::change::Change;
use super::clusters::is_control_plane;
use super::forcing;
use super::links::links_to_parts;
use super::near_miss::NearMisses;
use super::rollout::{self, Rollout};
use super::tree::{Surroundings, Tree};
use crate::input::fields::address_of;
use crate::input::{Manifest, Name};

pub struct Step<'c, 'a> {
    pub change: &'c Change<'a>,
    /// This is empty unless the change compares two whole trees.
    pub before: Tree<'a>,
    pub after: Tree<'a>,
    near_misses: OnceCell<NearMisses<'a>>,
    users: OnceCell<HashMap<Name<'a>, Vec<Json<'a>>>>,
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
            users: OnceCell::new(),
        }
    }

    /// The near misses in the tree that the change leaves.
    pub fn near_misses(&self) -> &NearMisses<'a> {
        self.near_misses.get_or_init(|| NearMisses::in_tree(&self.after))
    }

    /// Returns the Clusters, control planes, pools and ClusterClasses that name this object of a provider after the
    /// change.
    pub fn users_of(&self, part: Name<'a>) -> &[Json<'a>] {
        let users = self.users.get_or_init(|| {
            let mut users: HashMap<_, Vec<_>> = HashMap::new();
            for user in self.change.staying().map(Manifest::json) {
                links_to_parts(user)
                    .into_iter()
                    .for_each(|link| users.entry(link.target).or_default().push(user));
            }
            users
        });
        users.get(&part).map_or(&[], Vec::as_slice)
    }

    /// Whether the change creates this control plane or pool, or is sure to replace its machines.
    pub fn gives_new_machines(&self, user: Json<'a>) -> bool {
        let name = Name::of(user);
        let rollout = if is_control_plane(name) { rollout::of_control_plane } else { rollout::of_pool };
        self.before.find_for(user, name).is_none_or(|old| rollout(user, old) == Rollout::Certain)
    }

    /// Whether Flux or Argo CD deletes the object and creates it again when its update is refused.
    pub fn is_forced(&self, object: Json<'_>) -> bool {
        let forced = self.after.surroundings.forced;
        forcing::is_marked(object)
            || forced.binary_search_by_key(&address_of(object), |it| address_of(it.json())).is_ok()
    }

    pub fn has_near_miss(&self, absent: Name<'_>) -> bool {
        !self.after.is_possibly_there(absent) && self.near_misses().of(&self.after, absent, None).is_some()
    }

    /// Each written object, with its old version. The old version is missing for a created object.
    pub fn writes(&self) -> impl Iterator<Item = (&'a Manifest, Json<'a>, Json<'a>)> {
        let writes = self.change.writes.iter();
        writes.map(|(new, old)| (*new, new.json(), old.map_or(Json::MISSING, Manifest::json)))
    }
}
