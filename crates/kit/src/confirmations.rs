//! Lists lag, so what they show to block a request is confirmed with a get.

use crate::{Object, Read, Review};

/// How many of a rule's blockers are confirmed, and named in a response. The rest are counted.
pub const NAMED_BLOCKERS: usize = 5;

/// The gets made for one rule. There is no limit on those that find a list stale, since that would let the
/// size of the fleet decide the verdict.
#[derive(Default)]
pub struct Confirmations {
    confirmed: usize,
    failed: usize,
}

impl Confirmations {
    pub fn are_enough(&self) -> bool {
        self.confirmed == NAMED_BLOCKERS
    }

    /// Takes a listed object with the reason that `blocks` gave, and gives both as they are now.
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
        // By now the cause is not one object's, and the requester is warned of it.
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
