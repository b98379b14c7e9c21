//! The functions that make or test strings.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::collections::texts;
use crate::cost;
use crate::exact::{Datum, format};
use crate::limits::{BYTES_PER_STEP, Budget};
use crate::types::{STRING_MAP, STRINGS};

pub fn apply(name: &str, values: &[Datum], budget: &mut Budget) -> Option<Datum> {
    match passing_gaps(name, values, budget) {
        Some(text) => Some(Datum::Text(text.into())),
        None => on_known_texts(name, values, budget),
    }
}

/// Applies the functions that copy unknown text through unchanged, and so work on strings with gaps.
fn passing_gaps(name: &str, values: &[Datum], budget: &mut Budget) -> Option<String> {
    let each = |budget: &mut Budget, wrap: fn(&str) -> Option<String>| {
        let set = values.iter().filter(|value| !value.is_nil());
        Some(set.map(|value| wrap(&format::plain(value, budget)?)).collect::<Option<Vec<_>>>()?.join(" "))
    };
    match (name, values) {
        ("quote", _) => each(budget, format::quoted),
        ("squote", _) => each(budget, |text| Some(format!("'{text}'"))),
        ("cat", _) => each(budget, |text| Some(text.to_owned())),
        ("print" | "println", _) => format::print(values, name == "println", budget),
        ("printf", [Datum::Text(text), values @ ..]) => format::printf(text, values, budget),
        ("toString", [value]) => format::plain(value, budget),
        ("toRawJson" | "mustToRawJson", [value]) => format::json(value, budget),
        ("toJson" | "mustToJson", [value]) => Some(
            format::json(value, budget)?
                .replace('<', "\\u003c")
                .replace('>', "\\u003e")
                .replace('&', "\\u0026"),
        ),
        ("join", [Datum::Text(separator), list]) => {
            let parts = texts(list, budget)?;
            afford(parts.len(), separator.len(), budget).map(|()| parts.join(separator))
        }
        ("trim", [Datum::Text(text)]) => Some(text.trim().to_owned()),
        ("indent" | "nindent", [Datum::Int(width, _), Datum::Text(text)]) => {
            let width = usize::try_from(*width).ok()?;
            afford(text.split('\n').count(), width, budget)?;
            let margin = ["\n", &" ".repeat(width)].concat();
            Some([margin.get(usize::from(name == "indent")..)?, &text.replace('\n', &margin)].concat())
        }
        _ => None,
    }
}

/// Charges the budget for a result before it is built.
fn afford(times: usize, bytes: usize, budget: &mut Budget) -> Option<()> {
    budget
        .spend(times.saturating_mul(bytes) / BYTES_PER_STEP + times / cost::REPETITIONS_PER_STEP)
        .then_some(())
}

fn on_known_texts(name: &str, values: &[Datum], budget: &mut Budget) -> Option<Datum> {
    let text = |text: &str| Some(Datum::text(text));
    if let [Datum::Int(count, _), subject] = values {
        let (subject, size) = (subject.known_text()?, usize::try_from(count.unsigned_abs()).ok()?);
        return match name {
            "repeat" if *count >= 0 => {
                afford(size, subject.len(), budget).and_then(|()| text(&subject.repeat(size)))
            }
            "trunc" if *count >= 0 => text(subject.get(..size.min(subject.len()))?),
            "trunc" => text(subject.get(subject.len().saturating_sub(size)..)?),
            _ => None,
        };
    }
    if let ("kindIs", [kind, value]) = (name, values) {
        return Some(Datum::Bool(kind.known_text()? == kind_of(value)?));
    }
    match (name, values.iter().map(Datum::known_text).collect::<Option<Vec<_>>>()?.as_slice()) {
        ("upper", [subject]) if subject.is_ascii() => text(&subject.to_ascii_uppercase()),
        ("lower", [subject]) if subject.is_ascii() => text(&subject.to_ascii_lowercase()),
        ("trimPrefix", [prefix, subject]) => text(subject.strip_prefix(prefix).unwrap_or(subject)),
        ("trimSuffix", [suffix, subject]) => text(subject.strip_suffix(suffix).unwrap_or(subject)),
        ("trimAll", [cut, subject]) => afford(subject.len(), cut.len(), budget)
            .and_then(|()| text(subject.trim_matches(|it| cut.contains(it)))),
        ("hasPrefix", [prefix, subject]) => Some(Datum::Bool(subject.starts_with(prefix))),
        ("hasSuffix", [suffix, subject]) => Some(Datum::Bool(subject.ends_with(suffix))),
        ("contains", [part, subject]) => Some(Datum::Bool(subject.contains(part))),
        ("replace", [old, new, subject]) => afford(subject.matches(old).count(), new.len(), budget)
            .and_then(|()| text(&subject.replace(old, new))),
        ("b64enc", [subject]) => text(&BASE64_STANDARD.encode(subject)),
        ("b64dec", [subject]) => text(&String::from_utf8(BASE64_STANDARD.decode(subject).ok()?).ok()?),
        ("split" | "splitList", [separator, subject]) if !separator.is_empty() => {
            budget.spend(cost::SPLIT_PART * subject.matches(separator).count()).then_some(())?;
            let parts = subject.split(separator).map(Datum::text);
            Some(if name == "split" {
                let mut entries = std::collections::BTreeMap::new();
                entries.extend(parts.enumerate().map(|(index, part)| (format!("_{index}").into(), part)));
                Datum::map_of(&STRING_MAP, entries, false)
            } else {
                Datum::list_of(&STRINGS, parts.collect(), false)
            })
        }
        _ => None,
    }
}

fn kind_of(value: &Datum) -> Option<&'static str> {
    match value {
        Datum::Unknown | Datum::Version(_) => None,
        Datum::Absent | Datum::Null => Some("invalid"),
        Datum::List(_) | Datum::Shuffled(_) => Some("slice"),
        Datum::Map(_) => Some("map"),
        Datum::Bool(_) | Datum::Int(..) | Datum::Float(_) | Datum::Text(_) => Some(value.ty().name),
    }
}
