//! When an object and its users are deleted together, only the order is at fault.

use std::collections::{HashMap, HashSet};

use kit::ObjectId;
use kit::json::Json;

use super::judged::{Judged, Remark};
use crate::cluster::Live;
use crate::input::Name;
use crate::input::fields::group;
use crate::input::kinds::find_kind;

/// This exceeds any real chain of owners, and stops a cycle.
const MAX_OWNERS: usize = 8;
/// How many earlier deletions a safe order names.
const NAMED: usize = 8;

/// Tells which objects a change deletes, directly or through their owners.
pub struct Departures<'a> {
    deleted: &'a HashSet<ObjectId>,
    /// An object that the files still declare stays, even if its owner is deleted.
    declared: HashSet<ObjectId>,
    /// Maps each object that Cluster API deletes with a deleted Cluster to that Cluster.
    taken: HashMap<ObjectId, ObjectId>,
    live: Option<&'a Live>,
}

impl<'a> Departures<'a> {
    pub fn new<'j>(
        deleted: &'a HashSet<ObjectId>,
        declared: impl Iterator<Item = Json<'j>>,
        taken: HashMap<Name<'_>, Name<'_>>,
        live: Option<&'a Live>,
    ) -> Self {
        Self {
            deleted,
            taken: taken.into_iter().map(|(object, cluster)| (object.id(), cluster.id())).collect(),
            declared: live.map(|_| declared.map(ObjectId::of).collect()).unwrap_or_default(),
            live,
        }
    }

    /// The deletion that removes the object: its own, or that of the owner which a controller made it for.
    fn cause(&self, id: &ObjectId) -> Option<&'a ObjectId> {
        let mut id = id.clone();
        for _ in 0..MAX_OWNERS {
            if let Some(deleted) = self.deleted.get(&id).or_else(|| self.deleted.get(self.taken.get(&id)?)) {
                return Some(deleted);
            }
            let live = self.live?;
            if self.declared.contains(&id) {
                return None;
            }
            let object = live.find(&id)?;
            id = owner(object, &id.namespace)?;
        }
        None
    }
}

/// The controlling owner, or else the only one.
fn owner(object: Json<'_>, namespace: &str) -> Option<ObjectId> {
    let owners: Vec<_> = object.at("metadata.ownerReferences").items().collect();
    let controller = owners.iter().find(|owner| owner.get("controller").as_bool() == Some(true));
    let owner = if owners.len() == 1 { owners.first() } else { controller }?;
    let (group, kind) = (group(*owner), owner.text_at("kind"));
    let namespace = if find_kind(group, kind).is_none_or(|kind| kind.namespaced) { namespace } else { "" };
    Some(Name { group, kind, namespace, name: owner.text_at("name") }.id())
}

/// Turns each finding whose blocker is deleted too into a warning that gives the safe order. Deletions whose denials
/// block each other have no such order, and stay denied.
pub fn soften(deletions: &mut [Judged], departures: &Departures<'_>) {
    let awaited = |remark: &Remark| {
        let blocker = remark.finding.blocker.as_ref()?;
        if remark.may_yield_to_order() { departures.cause(blocker) } else { None }
    };
    let mut waits: HashMap<ObjectId, Vec<&ObjectId>> = HashMap::new();
    for deletion in &*deletions {
        let denials = deletion.remarks.iter().filter(|it| it.is_denial());
        let others = denials.filter_map(awaited).filter(|id| **id != deletion.id);
        waits.entry(deletion.id.clone()).or_default().extend(others);
    }
    let stages = stages(&waits, departures.deleted);
    for deletion in deletions {
        // A report shows the remedy of a fault's first finding, and no order helps if some blocker stays.
        deletion.remarks.sort_by_cached_key(|it| awaited(it).is_some());
        for remark in &mut deletion.remarks {
            let Some(first) = awaited(remark).filter(|id| **id != deletion.id && stages.contains_key(id))
            else {
                continue;
            };
            let latest = |id: &&ObjectId| waits.get(*id)?.iter().copied().max_by_key(|id| (stages[id], *id));
            let mut chain: Vec<_> =
                std::iter::successors(Some(first), latest).take(NAMED).map(ToString::to_string).collect();
            chain.reverse();
            remark.soften(format!(
                "It is deleted in the same change, so the order matters. Safe order: delete {}, then {}, waiting each \
                 time until the object has gone.",
                chain.join(", then "),
                deletion.id
            ));
        }
    }
}

/// Returns the length of the chain of deletions that must precede each one. Those in or behind a cycle are left out.
fn stages<'a>(
    waits: &'a HashMap<ObjectId, Vec<&'a ObjectId>>,
    deleted: &'a HashSet<ObjectId>,
) -> HashMap<&'a ObjectId, usize> {
    let mut pending: HashMap<_, _> =
        deleted.iter().map(|id| (id, waits.get(id).map_or(0, Vec::len))).collect();
    let mut waiting: HashMap<&ObjectId, Vec<&ObjectId>> = HashMap::new();
    for (id, awaited) in waits {
        awaited.iter().for_each(|first| waiting.entry(first).or_default().push(id));
    }
    let mut ready: Vec<_> = pending.iter().filter(|(_, count)| **count == 0).map(|(id, _)| *id).collect();
    let mut stages = HashMap::new();
    for stage in 0.. {
        if ready.is_empty() {
            break;
        }
        for id in std::mem::take(&mut ready) {
            stages.insert(id, stage);
            for &next in waiting.get(id).into_iter().flatten() {
                let count = pending.entry(next).or_insert(1);
                *count -= 1;
                if *count == 0 {
                    ready.push(next);
                }
            }
        }
    }
    stages
}
