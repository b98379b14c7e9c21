//! The rules that every policy has. `kit` reports them, so a policy's check does not have to.

use crate::Rule;

pub const WRONG_TYPE: Rule =
    Rule::deny("wrong-type", "A field that a rule reads has the wrong type, in the object being written.");

pub const LOOKUP_FAILED: Rule =
    Rule::warn("lookup-failed", "A look-up failed, so the checks that need it were left out.").repeating();

pub const TOO_LARGE: Rule =
    Rule::warn("too-large", "The object has more entries than a policy reads, so it was checked in part.");

pub const COMMON: &[Rule] = &[WRONG_TYPE, LOOKUP_FAILED, TOO_LARGE];
