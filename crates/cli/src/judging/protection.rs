//! A protection mark must be removed in a separate, earlier change. So the policies that read marks are asked a second
//! time, with the Clusters and holders as they were before the change, and the pools as they are after it.

use std::collections::HashSet;

use kit::json::Json;
use kit::{Object, ObjectId};
use shapes::protection::{self, pools};

use super::judged::{Judged, Remark};
use super::state::State;
use super::stored::{Stored, can_lose_machines};
use crate::input::fields::is_cluster;
use crate::model::pools::is_cluster_api_pool;
use crate::model::{Step, Surroundings};

/// No rule on protection reads when a pool was deleted.
const ANY_TIME: &str = "1970-01-01T00:00:00Z";

pub fn heeds_marks(policy: &str) -> bool {
    [protection::POLICY_NAME, pools::POLICY_NAME].contains(&policy)
}

/// Whether the change takes a mark off some object that stays.
pub fn lifts_a_mark(step: &Step<'_, '_>) -> bool {
    let marks = |object| Object::inspect(object, |it| protection::own_marks(it).len());
    step.writes().any(|(_, new, old)| old.exists() && can_lose_machines(old) && marks(new) < marks(old))
}

pub fn state_before<'s, 'a>(step: &Step<'_, 'a>, stored: &'s Stored<'a>) -> State<'s> {
    let (change, Surroundings { context, live, .. }) = (step.change, step.after.surroundings);
    let others = change.unchanged.iter().chain(&change.kept).filter(|it| can_lose_machines(it.json()));
    let written = change.writes.iter().filter(|(new, _)| can_lose_machines(new.json()));
    let written = written.filter_map(|write @ (new, old)| match is_cluster_api_pool(new.json()) {
        true => stored.with_status(write).or(Some(new.json())),
        false => old.map(|old| stored.copy_of(old)),
    });
    // Pools that are deleted together do not count as replacements for each other.
    let deleted = change.deletes.iter().filter(|it| can_lose_machines(it.json())).map(|manifest| {
        let object = stored.copy_of(manifest);
        if is_cluster_api_pool(object) { stored.terminating(object, ANY_TIME) } else { object }
    });
    let objects = Vec::from_iter(
        (context.iter().map(|it| it.json()))
            .chain(others.map(|it| stored.copy_of(it)))
            .chain(written)
            .chain(deleted),
    );
    State { known_statuses: with_own_status(&objects), ..State::new(objects, live) }
}

/// Returns the Clusters whose manifests have a status. Any other Cluster is assumed to be running.
pub fn with_own_status(objects: &[Json<'_>]) -> HashSet<ObjectId> {
    let has_status = |it: &&Json<'_>| is_cluster(**it) && it.get("status").members().next().is_some();
    objects.iter().filter(has_status).map(|it| ObjectId::of(*it)).collect()
}

/// Adds the findings that only the second evaluation made.
pub fn add_further(judged: &mut Judged, earlier: Judged, lifts_a_mark: bool) {
    let identity = |Remark { finding, .. }: &Remark| (finding.rule.clone(), finding.blocker.clone());
    let known: HashSet<_> =
        judged.remarks.iter().filter(|it| heeds_marks(&it.finding.policy)).map(identity).collect();
    for mut remark in earlier.remarks.into_iter().filter(|it| !known.contains(&identity(it))) {
        if lifts_a_mark && remark.is_denial() {
            remark.finding.remedy += " The protection still applies if the same change removes it.";
        }
        judged.remarks.push(remark);
    }
}
