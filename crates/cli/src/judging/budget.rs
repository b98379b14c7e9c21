//! Admission counts deletions as they arrive. Here the deletion budget sees all of a change's deletions as under way,
//! and is asked only until it objects, since that one finding counts them all.

use kit::Cluster;
use kit::json::Json;
use shapes::budget::POLICY_NAME;
use shapes::time;

use super::judged::Judged;
use super::state::State;
use super::stored::{Stored, can_lose_machines};

/// Returns the state in which the deleted objects have just begun to terminate. Returns `None` if there is no Lease to
/// give the current time, as in plain files.
pub fn state_with_all_under_way<'s>(
    during: &State<'s>,
    others: impl Iterator<Item = Json<'s>>,
    deleted: &[Json<'s>],
    stored: &'s Stored<'_>,
) -> Option<State<'s>> {
    let leases = during.list(&time::clocks()).found()?;
    let now = time::latest_renewal(leases.iter().copied())?.as_str()?;
    let under_way =
        deleted.iter().map(|&it| if can_lose_machines(it) { stored.terminating(it, now) } else { it });
    Some(State {
        known_statuses: during.known_statuses.clone(),
        ..State::new(others.chain(under_way), during.live)
    })
}

pub fn has_objected(judged: &Judged) -> bool {
    judged.remarks.iter().any(|it| it.finding.policy == POLICY_NAME && it.finding.cause.is_none())
}
