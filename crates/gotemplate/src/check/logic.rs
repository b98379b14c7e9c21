//! Conditions under which a branch runs, as reduced binary decision diagrams.
//!
//! Equal conditions are the same number, so "can this be reached?" is a comparison with [`When::NEVER`].
//! Conditions are made of two sorts of atom. A *choice* is something in which real data differs, so both
//! outcomes happen. A *guess* stands for something that the checker cannot work out.

use std::ops::Not;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::limits::{Budget, MAX_STEPS};
use crate::{Reach, cost};

/// Bounds the recursion over a diagram, which is as deep as the atoms that one condition mixes.
const MAX_DEPTH: usize = 400;

/// This much room is reserved at the start, because growing the table costs more than the memory does.
const USUAL_NODES: usize = 800;

/// A node's index, then one bit that negates it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct When(u32);

impl When {
    pub const ALWAYS: Self = Self(0);
    pub const NEVER: Self = Self(1);

    pub fn constant(holds: bool) -> Self {
        if holds { Self::ALWAYS } else { Self::NEVER }
    }

    fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Not for When {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Later atoms are nearer the root, so that a new test is joined to a path in one step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    /// The atom's number is odd for a guess, and 0 for the leaf.
    atom: u32,
    yes: When,
    no: When,
}

const LEAF: Node = Node { atom: 0, yes: When::ALWAYS, no: When::ALWAYS };

/// Builds and combines conditions. Once the budget is spent, its results are meaningless and must not lead to a fault.
pub struct Logic {
    pub budget: Budget,
    atoms: u32,
    nodes: Vec<Node>,
    numbers: FxHashMap<Node, When>,
    conjunctions: FxHashMap<(When, When), When>,
    certainties: FxHashMap<When, When>,
}

impl Logic {
    pub fn new() -> Self {
        Self {
            budget: Budget::of(MAX_STEPS),
            atoms: 0,
            nodes: vec![LEAF],
            numbers: FxHashMap::with_capacity_and_hasher(USUAL_NODES, FxBuildHasher),
            conjunctions: FxHashMap::with_capacity_and_hasher(USUAL_NODES, FxBuildHasher),
            certainties: FxHashMap::default(),
        }
    }

    pub fn choice(&mut self) -> When {
        self.atom(0)
    }

    pub fn guess(&mut self) -> When {
        self.atom(1)
    }

    fn atom(&mut self, sort: u32) -> When {
        self.atoms += 1;
        self.node(self.atoms * 2 + sort, When::ALWAYS, When::NEVER)
    }

    pub fn and(&mut self, a: When, b: When) -> When {
        match (a, b) {
            (When::ALWAYS, other) | (other, When::ALWAYS) => other,
            _ => self.conjoin(a, b, 0),
        }
    }

    pub fn or(&mut self, a: When, b: When) -> When {
        !self.and(!a, !b)
    }

    pub fn overlap(&mut self, a: When, b: When) -> bool {
        self.and(a, b) != When::NEVER
    }

    /// The data for which `when` holds however the guesses turn out.
    pub fn surely(&mut self, when: When) -> When {
        self.drop_guesses(when, 0)
    }

    pub fn reach(&mut self, when: When) -> Reach {
        match self.surely(when) {
            When::ALWAYS => Reach::Always,
            When::NEVER => Reach::Possibly,
            _ => Reach::Sometimes,
        }
    }

    fn top(&self, when: When) -> Node {
        let node = self.nodes.get(when.0 as usize / 2).copied().unwrap_or(LEAF);
        if when.is_negated() { Node { yes: !node.yes, no: !node.no, ..node } } else { node }
    }

    fn node(&mut self, atom: u32, yes: When, no: When) -> When {
        if yes == no {
            return yes;
        }
        if yes.is_negated() {
            return !self.node(atom, !yes, !no);
        }
        let node = Node { atom, yes, no };
        *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            When((self.nodes.len() as u32 - 1) * 2)
        })
    }

    fn may_descend(&mut self, depth: usize) -> bool {
        self.budget.spend(if depth < MAX_DEPTH { cost::CONDITION_OPERATION } else { MAX_STEPS })
    }

    fn conjoin(&mut self, a: When, b: When, depth: usize) -> When {
        let (a, b) = (a.min(b), a.max(b));
        if a == When::ALWAYS || a == b {
            return b;
        }
        if a == When::NEVER || a == !b || !self.may_descend(depth) {
            return When::NEVER;
        }
        if let Some(&known) = self.conjunctions.get(&(a, b)) {
            return known;
        }
        let (top_a, top_b) = (self.top(a), self.top(b));
        let atom = top_a.atom.max(top_b.atom);
        let split = |whole, top: Node| if top.atom == atom { (top.yes, top.no) } else { (whole, whole) };
        let ((a_yes, a_no), (b_yes, b_no)) = (split(a, top_a), split(b, top_b));
        let yes = self.conjoin(a_yes, b_yes, depth + 1);
        let no = self.conjoin(a_no, b_no, depth + 1);
        let both = self.node(atom, yes, no);
        self.conjunctions.insert((a, b), both);
        both
    }

    fn drop_guesses(&mut self, when: When, depth: usize) -> When {
        let top = self.top(when);
        if top.atom == LEAF.atom {
            return when;
        }
        if !self.may_descend(depth) {
            return When::NEVER;
        }
        if let Some(&known) = self.certainties.get(&when) {
            return known;
        }
        let yes = self.drop_guesses(top.yes, depth + 1);
        let no = self.drop_guesses(top.no, depth + 1);
        let sure =
            if top.atom % 2 == 1 { self.conjoin(yes, no, depth) } else { self.node(top.atom, yes, no) };
        self.certainties.insert(when, sure);
        sure
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_conditions_are_one_number() {
        let mut logic = Logic::new();
        let (a, b, c) = (logic.choice(), logic.guess(), logic.choice());
        let (b_or_c, a_and_b, a_and_c) = (logic.or(b, c), logic.and(a, b), logic.and(a, c));
        assert!(logic.and(a, b_or_c) == logic.or(a_and_b, a_and_c));
        assert!(!logic.overlap(a_and_b, !b_or_c));
    }

    #[test]
    fn a_guess_makes_nothing_sure() {
        let mut logic = Logic::new();
        let (guess, choice) = (logic.guess(), logic.choice());
        let (both, either) = (logic.and(guess, choice), logic.or(guess, choice));
        assert_eq!(logic.reach(both), Reach::Possibly);
        assert_eq!(logic.reach(either), Reach::Sometimes);
        assert_eq!(logic.reach(When::ALWAYS), Reach::Always);
    }
}
