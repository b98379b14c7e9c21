//! The controller reads the decimal digits of `permissions` as an octal mode. YAML reads a leading zero as
//! octal too, so `0644` arrives as 420 and gives the mode 0420.

use kit::text::quoted;
use kit::{Field, Review};

use crate::OCTAL_PERMISSIONS;

const HIGHEST_MODE: i64 = 0o7777;

pub fn check(review: &Review<'_>, section: &str, path: &str, permissions: Field<'_>) {
    let Some(number @ 1..=HIGHEST_MODE) = permissions.integer() else { return };
    let applied = digits_as_octal(number);
    // 511 is a usable mode, but far more often it is 0777.
    if applied.is_some_and(|applied| (is_usual(applied) && number != 0o777) || !is_usual(number)) {
        return;
    }
    let result =
        if applied.is_some() { format!("gives the mode {number:04}") } else { "is not a mode".to_owned() };
    let problem = format!(
        "file {} has the permissions {number}, which is how YAML reads 0{number:o} and {result}",
        quoted(path)
    );
    let fault = OCTAL_PERMISSIONS.fault(
        permissions,
        problem,
        format!("If you meant {number:o}, write it without the leading zero."),
    );
    review.report(fault.identified_by(format!("{section} {path} {number}")));
}

fn digits_as_octal(number: i64) -> Option<i64> {
    [1000, 100, 10, 1]
        .into_iter()
        .map(|place| number / place % 10)
        .try_fold(0, |mode, digit| (digit < 8).then_some(mode * 8 + digit))
}

/// The owner can read, the group can do no more than the owner, and others no more than the group.
fn is_usual(mode: i64) -> bool {
    let [owner, group, others] = [6, 3, 0].map(|shift| mode >> shift & 7);
    owner & 4 != 0 && group & !owner == 0 && others & !group == 0
}
