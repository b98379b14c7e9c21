//! Lists can be stale, so a listed object that would block a request is first confirmed with a get.

use crate::{Object, Read, Review};

/// How many of a rule's blockers are confirmed, and named in a response. The rest are counted.
pub const NAMED_BLOCKERS: usize = 5;

/// Counts the gets made for one rule. Gets that find the list stale are not limited, since a limit would let the size
/// of the fleet decide the verdict.
#[derive(Default)]
pub struct Confirmations {
    confirmed: usize,
    failed: usize,
}

impl Confirmations {
    pub fn are_enough(&self) -> bool {
        self.confirmed == NAMED_BLOCKERS
    }

    /// Gets a listed object again, and returns it with the current reason from `blocks` if it still blocks.
    pub fn confirm<'a, T>(
        &mut self,
        review: &Review<'a>,
        read: &Read,
        listed: (Object<'a>, T),
        blocks: impl FnOnce(Object<'a>) -> Option<T>,
    ) -> Option<(Object<'a>, T)> {
        if self.are_enough() {
            return Some(listed);
        }
        // Several gets have failed, so assume an outage and stop. The requester is warned of the failure.
        if self.failed == NAMED_BLOCKERS {
            return None;
        }
        let answer = review.get_beside(&listed.0, read, listed.0.name());
        self.failed += usize::from(answer.is_failed());
        let now = answer.found().filter(|now| !now.is_finished())?;
        let why = blocks(now)?;
        self.confirmed += 1;
        Some((now, why))
    }
}
