//! Sprig's functions on lists and dicts.

use std::collections::BinaryHeap;

use super::{Refusal, wrong_type};
use crate::exact::{Datum, format};
use crate::limits::Budget;
use crate::types::{DICT, INT, INTS, LIST, STRINGS};
use crate::{GAP, cost};

/// Sprig's list functions accept any type in their signatures, and check for a list at run time.
pub fn expect_lists(name: &str, values: &[Datum]) -> Result<(), Refusal> {
    let lists = match (name, values) {
        (
            "first" | "last" | "rest" | "initial" | "append" | "push" | "prepend" | "uniq" | "compact"
            | "without" | "reverse",
            _,
        ) => values.get(..1),
        ("concat", _) => Some(values),
        ("has", [_, list]) if !list.is_nil() => values.get(1..),
        ("dig", [_, _, .., dict]) if !matches!(dict, Datum::Unknown) && !dict.ty().is(&DICT) => {
            return wrong_type(format!("the last argument must be {}, not {}", DICT.name, dict.type_name()));
        }
        _ => None,
    };
    match lists
        .into_iter()
        .flatten()
        .find(|it| !matches!(it, Datum::Unknown | Datum::List(_) | Datum::Shuffled(_)))
    {
        Some(other) => wrong_type(format!("a list is needed, not {}", other.type_name())),
        None => Ok(()),
    }
}

pub fn apply(name: &str, values: &[Datum], budget: &mut Budget) -> Option<Datum> {
    Some(match (name, values) {
        ("list" | "tuple", _) => Datum::list(values.iter().map(Datum::stored).collect()),
        ("concat", _) => {
            let lists =
                values.iter().map(|it| if let Datum::List(list) = it { Some(&*list.items) } else { None });
            let items = lists.collect::<Option<Vec<_>>>()?.concat();
            let is_nil = items.is_empty();
            Datum::list_of(&LIST, items, is_nil)
        }
        ("has", [_, list]) if list.is_nil() => Datum::Bool(false),
        ("has", [wanted, Datum::List(list) | Datum::Shuffled(list)]) => {
            Datum::Bool(holds(&list.items, wanted, budget)?)
        }
        ("until", [Datum::Int(count @ 0.., _)]) => {
            budget.spend(usize::try_from(*count).ok()?).then_some(())?;
            Datum::list_of(&INTS, (0..*count).map(|index| Datum::Int(index, &INT)).collect(), false)
        }
        ("sortAlpha", [Datum::List(list) | Datum::Shuffled(list)]) => {
            let texts = texts(&Datum::List(list.clone()), budget)
                .filter(|it| it.iter().all(|text| !text.contains(GAP)))?;
            budget
                .spend(
                    texts
                        .iter()
                        .map(|text| cost::SORTED_TEXT + text.len() / cost::SORTED_BYTES_PER_STEP)
                        .sum(),
                )
                .then_some(())?;
            list_of_texts(&BinaryHeap::from(texts).into_sorted_vec())
        }
        ("toStrings", [same @ Datum::List(list)]) if list.ty.is(&STRINGS) => same.clone(),
        ("toStrings", [list]) => list_of_texts(&texts(list, budget)?),
        (_, [Datum::List(list), others @ ..]) if name != "dict" => {
            on_list(name, &list.items, others, budget)?
        }
        _ => on_dicts(name, values, budget)?,
    })
}

fn on_list(name: &str, items: &[Datum], others: &[Datum], budget: &mut Budget) -> Option<Datum> {
    let given = || others.iter().map(Datum::stored);
    let mut kept = Vec::new();
    match name {
        "first" => return Some(items.first().cloned().unwrap_or(Datum::Absent)),
        "last" => return Some(items.last().cloned().unwrap_or(Datum::Absent)),
        "rest" | "initial" if items.is_empty() => return Some(Datum::list_of(&LIST, kept, true)),
        "rest" => kept.extend_from_slice(items.split_first()?.1),
        "initial" => kept.extend_from_slice(items.split_last()?.1),
        "append" | "push" => kept.extend(items.iter().cloned().chain(given())),
        "prepend" => kept.extend(given().chain(items.iter().cloned())),
        "reverse" => kept.extend(items.iter().rev().cloned()),
        "uniq" | "without" | "compact" => {
            for item in items {
                let is_dropped = match name {
                    "uniq" => holds(&kept, item, budget)?,
                    "without" => holds(others, item, budget)?,
                    _ => budget.spend(item.weight()).then(|| item.truth())?.map(|is_set| !is_set)?,
                };
                if !is_dropped {
                    kept.push(item.clone());
                }
            }
        }
        _ => return None,
    }
    Some(Datum::list(kept))
}

fn on_dicts(name: &str, values: &[Datum], budget: &mut Budget) -> Option<Datum> {
    // Go passes an absent value as a map with no keys.
    let entry = |dict: &Datum, key: &Datum| match dict {
        Datum::Map(map) => Some(map.get(key.known_text()?)).filter(|it| !matches!(it, Datum::Unknown)),
        _ => matches!(dict, Datum::Absent).then_some(Datum::Absent),
    };
    let is_missing = |entry: &Datum| matches!(entry, Datum::Absent);
    Some(match (name, values) {
        ("hasKey", [dict, key]) => Datum::Bool(!is_missing(&entry(dict, key)?)),
        ("get", [dict, key]) => {
            Some(entry(dict, key)?).filter(|it| !is_missing(it)).unwrap_or_else(|| Datum::text(""))
        }
        ("dig", [keys @ .., fallback, dict])
            if !keys.is_empty() && keys.iter().all(|key| key.known_text().is_some()) =>
        {
            let found = keys.iter().try_fold(dict.clone(), |dict, key| entry(&dict, key))?;
            if is_missing(&found) { fallback.clone() } else { found }
        }
        ("keys", [Datum::Absent]) => list_of_texts(&[]),
        ("keys", [Datum::Map(map)]) => {
            match Datum::list_of(&STRINGS, map.whole()?.keys().cloned().map(Datum::Text).collect(), false) {
                Datum::List(list) if list.items.len() > 1 => Datum::Shuffled(list),
                list => list,
            }
        }
        ("dict", _) => {
            let pair = |pair: &[Datum]| {
                let key = format::plain(pair.first()?, budget).filter(|key| !key.contains(GAP))?;
                Some((key, pair.get(1).map_or_else(|| Datum::text(""), Datum::stored)))
            };
            Datum::map(values.chunks(2).map(pair).collect::<Option<Vec<_>>>()?)
        }
        _ => return None,
    })
}

/// Returns the texts of a list's items that are not nil. Any other value counts as a list of one.
pub fn texts(value: &Datum, budget: &mut Budget) -> Option<Vec<String>> {
    let items = if let Datum::List(list) = value { &list.items } else { std::slice::from_ref(value) };
    items.iter().filter(|item| !item.is_nil()).map(|item| format::plain(item, budget)).collect()
}

fn list_of_texts(texts: &[String]) -> Datum {
    Datum::list_of(&STRINGS, texts.iter().map(|text| Datum::text(text)).collect(), false)
}

fn holds(items: &[Datum], wanted: &Datum, budget: &mut Budget) -> Option<bool> {
    items.iter().try_fold(false, |is_found, item| Some(is_found || item.deep_equals(wanted, budget)?))
}
