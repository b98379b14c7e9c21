//! Sprig's arithmetic on integers, to which it casts whatever it is given.

use super::{Refusal, bad_value};
use crate::exact::Datum;
use crate::types::{INT, INT64};

pub fn expect_divisor(name: &str, values: &[Datum]) -> Result<(), Refusal> {
    let is_zero = matches!(name, "div" | "mod") && values.last().and_then(integer) == Some(0);
    if is_zero { bad_value("the divisor is zero") } else { Ok(()) }
}

pub fn apply(name: &str, values: &[Datum]) -> Option<Datum> {
    let operation: fn(i64, i64) -> Option<i64> = match (name, values) {
        ("int" | "atoi", [value]) => return Some(Datum::Int(integer(value)?, &INT)),
        ("add1", [value]) => return Some(Datum::Int(integer(value)?.checked_add(1)?, &INT64)),
        ("float64", [Datum::Float(value)]) => return Some(Datum::Float(*value)),
        ("float64", [value]) => return Some(Datum::Float(f64::from(i32::try_from(integer(value)?).ok()?))),
        ("add" | "int64", _) => i64::checked_add,
        ("sub", _) => i64::checked_sub,
        ("mul", _) => i64::checked_mul,
        ("div", _) => i64::checked_div,
        ("mod", _) => i64::checked_rem,
        ("max" | "biggest", _) => |a, b| Some(a.max(b)),
        ("min", _) => |a, b| Some(a.min(b)),
        _ => return None,
    };
    let (first, others) = values.split_first()?;
    let result =
        others.iter().try_fold(integer(first)?, |so_far, value| operation(so_far, integer(value)?))?;
    Some(Datum::Int(result, &INT64))
}

fn integer(value: &Datum) -> Option<i64> {
    match value {
        Datum::Absent | Datum::Null => Some(0),
        Datum::Bool(value) => Some(i64::from(*value)),
        Datum::Int(value, _) => Some(*value),
        Datum::Float(value) => (value.abs() < 9e18).then_some(*value as i64),
        // Sprig's releases disagree on any other way to write a number.
        _ => {
            let text = value.known_text()?;
            text.parse()
                .ok()
                .filter(|number: &i64| number.to_string() == text)
                .or(text.is_empty().then_some(0))
        }
    }
}
