//! Bounds on stack, time and memory. Past one, the answer is [`FaultKind::TooComplex`](crate::FaultKind).

use crate::cost;

/// How deeply blocks and parentheses may nest. A chain of `else if` counts once.
pub const MAX_NESTING: usize = 100;

/// How deeply blocks, parentheses and template calls may nest while a template is walked.
pub const MAX_WALK_DEPTH: usize = 150;

/// The work that one [`Checker`](crate::Checker) does over all its templates. A step is a token, a node
/// visited, an operation on conditions, or [`BYTES_PER_STEP`] bytes of text.
pub const MAX_STEPS: usize = 100_000;

pub const BYTES_PER_STEP: usize = 16;

/// The cost of putting a fault into words, here and in the caller.
pub(crate) const STEPS_PER_MESSAGE: usize = 40;

/// The walk of a template ends once it has found this many faults.
pub const MAX_FAULTS: usize = 50;

/// The steps that are left.
pub struct Budget(usize);

impl Budget {
    pub fn of(steps: usize) -> Self {
        Self(steps)
    }

    /// Charges the steps, and returns false once the budget is used up.
    pub fn spend(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps);
        self.0 > 0
    }

    pub fn spend_on_text(&mut self, text: &str) -> bool {
        self.spend(text.len() / BYTES_PER_STEP)
    }

    /// Charges for a search through `items` names.
    pub fn spend_on_search(&mut self, items: usize) -> bool {
        self.spend(items / cost::SEARCHED_ITEMS_PER_STEP)
    }

    /// Charges for a search for this name, which costs more for each item if the name is long.
    pub(crate) fn spend_on_search_for(&mut self, name: &str, items: usize) -> bool {
        self.spend_on_search(items * (1 + name.len() / cost::NAME_BYTES_PER_STEP))
    }

    pub fn left(&self) -> usize {
        self.0
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
