//! Go's comparisons, `index` and `len`.

use std::cmp::Ordering;

use super::{Answer, Refusal, bad_value, wrong_type};
use crate::exact::Datum;
use crate::types::STRING_MAP;

pub fn compare(name: &str, values: &[Datum]) -> Answer {
    let Some((first, others)) = values.split_first() else { return Ok(None) };
    if matches!(name, "eq" | "ne") {
        for other in others {
            match equal(first, other)? {
                Some(false) => {}
                answer => return Ok(answer.map(|_| Datum::Bool(name == "eq"))),
            }
        }
        return Ok(Some(Datum::Bool(name == "ne")));
    }
    let has_order =
        |it: &&Datum| matches!(it, Datum::Unknown | Datum::Int(..) | Datum::Float(_) | Datum::Text(_));
    if let Some(value) = values.iter().find(|value| !has_order(value)) {
        return wrong_type(format!("only numbers and strings have an order, not {}", value.type_name()));
    }
    let test = match name {
        "lt" => Ordering::is_lt,
        "le" => Ordering::is_le,
        "gt" => Ordering::is_gt,
        _ => Ordering::is_ge,
    };
    let [second] = others else { return Ok(None) };
    Ok(order(first, second)?.map(|ordering| Datum::Bool(test(ordering))))
}

fn equal(a: &Datum, b: &Datum) -> Result<Option<bool>, Refusal> {
    let is_scalar =
        |it: &Datum| matches!(it, Datum::Bool(_) | Datum::Int(..) | Datum::Float(_) | Datum::Text(_));
    Ok(match (a, b) {
        (Datum::Unknown, _) | (_, Datum::Unknown) => None,
        (Datum::List(list), nil) | (nil, Datum::List(list)) if nil.is_nil() => Some(list.is_nil),
        _ if a.is_nil() || b.is_nil() => Some(a.is_nil() == b.is_nil()),
        // A gap always stands for at least one character.
        (Datum::Text(a), Datum::Text(b)) if a.is_empty() != b.is_empty() => Some(false),
        _ if is_scalar(a) || is_scalar(b) => order(a, b)?.map(Ordering::is_eq),
        _ => None,
    })
}

fn order(a: &Datum, b: &Datum) -> Result<Option<Ordering>, Refusal> {
    Ok(match (a, b) {
        (Datum::Unknown, _) | (_, Datum::Unknown) => None,
        (Datum::Bool(a), Datum::Bool(b)) => Some(a.cmp(b)),
        (Datum::Int(a, _), Datum::Int(b, _)) => Some(a.cmp(b)),
        (Datum::Float(a), Datum::Float(b)) => a.partial_cmp(b),
        (Datum::Text(_), Datum::Text(_)) => a.known_text().zip(b.known_text()).map(|(a, b)| a.cmp(b)),
        _ => return wrong_type(format!("{} cannot be compared with {}", a.type_name(), b.type_name())),
    })
}

pub fn index(values: &[Datum]) -> Answer {
    let Some((mut value, keys)) = values.split_first().map(|(first, keys)| (first.clone(), keys)) else {
        return Ok(None);
    };
    if value.is_nil() {
        return wrong_type("a missing value cannot be indexed".to_owned());
    }
    for key in keys {
        value = match (&value, key) {
            (Datum::Unknown | Datum::Shuffled(_) | Datum::Text(_), _) | (_, Datum::Unknown) => {
                return Ok(None);
            }
            (Datum::Map(map), Datum::Text(_)) => match key.known_text().map(|key| map.get(key)) {
                None => return Ok(None),
                Some(Datum::Absent) if map.ty.is(&STRING_MAP) => Datum::text(""),
                Some(entry) => entry,
            },
            (Datum::Map(_), _) => {
                return wrong_type(format!("the key must be string, not {}", key.type_name()));
            }
            (Datum::List(list), Datum::Int(position, _)) => {
                let item = usize::try_from(*position).ok().and_then(|position| list.items.get(position));
                item.cloned().map_or_else(|| bad_value("the list has no element at that position"), Ok)?
            }
            (Datum::List(_), _) => {
                return wrong_type(format!("a position must be an integer, not {}", key.type_name()));
            }
            _ => return wrong_type(format!("{} has no elements", value.type_name())),
        };
    }
    Ok(Some(value))
}

pub fn length(values: &[Datum]) -> Answer {
    let length = match values {
        [text @ Datum::Text(_)] => text.known_text().map(str::len),
        [Datum::List(list) | Datum::Shuffled(list)] => Some(list.items.len()),
        [Datum::Map(map)] => map.whole().map(|entries| entries.len()),
        [] | [Datum::Unknown] => None,
        [other, ..] => return wrong_type(format!("{} has no length", other.type_name())),
    };
    Ok(length.map(Datum::int))
}
