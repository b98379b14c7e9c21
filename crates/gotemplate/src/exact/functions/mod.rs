//! The functions whose results are worked out. Their arguments have the types of their signatures, or are unknown.

mod builtins;
mod collections;
mod numbers;
mod strings;
pub mod versions;

use super::Datum;
use crate::FaultKind;
use crate::limits::Budget;

/// Why Go's function returns an error.
pub struct Refusal(pub FaultKind, pub String);

/// `None` is a result that is not known.
pub type Answer = Result<Option<Datum>, Refusal>;

pub fn apply(name: &str, values: &[Datum], budget: &mut Budget) -> Answer {
    match name {
        "eq" | "ne" | "lt" | "le" | "gt" | "ge" => builtins::compare(name, values),
        "index" => builtins::index(values),
        "len" => builtins::length(values),
        "semver" | "semverCompare" => versions::apply(values),
        "fail" => bad_value("rendering is stopped on purpose"),
        _ => {
            collections::expect_lists(name, values)?;
            numbers::expect_divisor(name, values)?;
            Ok(choose(name, values)
                .or_else(|| strings::apply(name, values, budget))
                .or_else(|| collections::apply(name, values, budget))
                .or_else(|| numbers::apply(name, values)))
        }
    }
}

/// The functions that go by whether their arguments are empty.
fn choose(name: &str, values: &[Datum]) -> Option<Datum> {
    let first_that_is = |wanted: bool, values: &'_ [Datum]| {
        let position = values.iter().position(|value| value.truth() != Some(!wanted));
        let found = position.and_then(|position| values.get(position));
        found.map_or(Some(None), |value| value.truth().map(|_| Some(value.clone())))
    };
    Some(match (name, values) {
        ("not" | "empty", [value]) => Datum::Bool(!value.truth()?),
        ("default", [fallback, given @ ..]) => {
            first_that_is(true, given.get(..1).unwrap_or_default())?.unwrap_or_else(|| fallback.clone())
        }
        ("coalesce", _) => first_that_is(true, values)?.unwrap_or(Datum::Absent),
        ("any", _) => Datum::Bool(first_that_is(true, values)?.is_some()),
        ("all", _) => Datum::Bool(first_that_is(false, values)?.is_none()),
        ("ternary", [yes, no, test]) => if test.truth()? { yes } else { no }.clone(),
        _ => return None,
    })
}

fn wrong_type<T>(problem: String) -> Result<T, Refusal> {
    Err(Refusal(FaultKind::WrongType, problem))
}

fn bad_value<T>(problem: &str) -> Result<T, Refusal> {
    Err(Refusal(FaultKind::BadValue, problem.to_owned()))
}
