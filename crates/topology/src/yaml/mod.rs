//! A template's output as Go reads it: the first document, in YAML 1.1, turned into JSON.
//!
//! Go's parser is a port of libyaml, and so is ours. Where the two may differ, the value is unknown.

mod events;

use serde_json::{Map, Value};
use shapes::yaml::Scalar;

use self::events::{Event, Events};
use crate::document::unknown;
use crate::{Budget, UNKNOWN, cost};

const MAX_DEPTH: usize = 64;
/// Go counts this in characters, and our parser in bytes.
const LONGEST_KEY: usize = 1024;

enum Stop {
    Invalid(String),
    Unknown,
}

/// `None` if it is not even known whether Go reads it. The error says what is wrong, and quotes nothing of the text.
pub(crate) fn read(text: &str, budget: &mut Budget) -> Result<Option<Value>, String> {
    // Most outputs are those of an `enabledIf`, and setting up a parser costs more than running that.
    match text {
        "" => return Ok(Some(Value::Null)),
        "true" | "false" => return Ok(Some(Value::Bool(text == "true"))),
        _ => {}
    }
    // libyaml drops a byte order mark at the start of any line, and Go keeps it.
    if !budget.spend(cost::YAML_PARSER + text.len() / cost::YAML_BYTES_PER_STEP)
        || bracket_depth(text) > MAX_DEPTH
        || text.contains('\u{feff}')
    {
        return Ok(None);
    }
    match first_document(&mut Events::of(text)) {
        Ok(value) => Ok(Some(value)),
        Err(Stop::Invalid(problem)) if !go_may_accept(text, &problem) => Err(problem),
        Err(_) => Ok(None),
    }
}

/// Whether `enabledIf` holds with this output. `None` if that is not known.
pub(crate) fn as_switch(output: &Value) -> Option<bool> {
    let may_be_a_word = output.as_str().is_some_and(|text| text.contains(UNKNOWN));
    (!may_be_a_word).then(|| *output == Value::Bool(true))
}

/// Go treats tags, `\'` and a colon before a bracket more leniently, and unknown text could be anything.
fn go_may_accept(text: &str, problem: &str) -> bool {
    let starts_word = |before: &str| !before.ends_with(|it: char| it.is_alphanumeric() || it == '#');
    let may_have_tag = text.match_indices('!').any(|(at, _)| text.get(..at).is_some_and(starts_word));
    may_have_tag
        || has_keyless_brackets(text)
        || text.lines().any(|line| line.len() > LONGEST_KEY && !line.is_ascii())
        || text.contains(UNKNOWN)
        || text.contains("\\'")
        || problem == "found unexpected ':'"
}

/// Go's scanner forgets that `[]` at the start of a line may be a key, and ends the document before what follows.
fn has_keyless_brackets(text: &str) -> bool {
    let mut openings = text
        .split(['\n', '\r'])
        .filter_map(|line| line.trim_start_matches([' ', '\t', '-']).strip_prefix(['[', '{']));
    openings.any(|rest| rest.trim_start().starts_with([']', '}', '?', ':']))
}

/// libyaml takes quadratic time over open brackets.
fn bracket_depth(text: &str) -> usize {
    let depths = text.bytes().scan(0_usize, |depth, byte| {
        match byte {
            b'[' | b'{' => *depth += 1,
            b']' | b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn first_document(events: &mut Events<'_>) -> Result<Value, Stop> {
    let value = match events.next()? {
        Event::End => return Ok(Value::Null),
        first => node(first, events, 0)?,
    };
    events.next().map(|_| value)
}

fn node(first: Event, events: &mut Events<'_>, depth: usize) -> Result<Value, Stop> {
    match first {
        _ if depth > MAX_DEPTH => Err(Stop::Unknown),
        Event::Plain(text) => plain(text),
        Event::Quoted(text) => Ok(Value::String(text)),
        Event::List => {
            let mut items = Vec::new();
            loop {
                match events.next()? {
                    Event::End => return Ok(Value::Array(items)),
                    item => items.push(node(item, events, depth + 1)?),
                }
            }
        }
        Event::Map => map(events, depth + 1),
        Event::End => Err(Stop::Unknown),
    }
}

fn plain(text: String) -> Result<Value, Stop> {
    Ok(match Scalar::of(&text) {
        Scalar::Null => Value::Null,
        Scalar::Bool(value) => value.into(),
        Scalar::Integer(value) => value.into(),
        Scalar::Large(value) => value.into(),
        Scalar::Float(value) => value.into(),
        // Go fails on an infinite or undefined number, unless a later duplicate key replaces it.
        Scalar::NotFinite => return Err(Stop::Unknown),
        Scalar::Text => Value::String(text),
    })
}

fn map(events: &mut Events<'_>, depth: usize) -> Result<Value, Stop> {
    let (mut members, mut has_known_keys) = (Map::new(), true);
    loop {
        let key = match events.next()? {
            Event::End => return Ok(if has_known_keys { Value::Object(members) } else { unknown() }),
            Event::Plain(text) if text == "<<" => return Err(Stop::Unknown),
            key => node(key, events, depth)?,
        };
        has_known_keys &= !key.is_f64() && !key.as_str().is_some_and(|it| it.contains(UNKNOWN));
        let key = match key {
            Value::String(text) => text,
            Value::Bool(_) | Value::Number(_) => key.to_string(),
            Value::Array(_) | Value::Object(_) => {
                return Err(Stop::Invalid("a key is a list or a map".to_owned()));
            }
            // Go refuses a null key too, unless a later duplicate key replaces the map that has it.
            Value::Null => return Err(Stop::Unknown),
        };
        members.insert(key, node(events.next()?, events, depth)?);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn value(text: &str) -> Result<Value, String> {
        read(text, &mut Budget::of(10_000)).map(|value| value.unwrap_or_else(unknown))
    }

    #[test]
    fn scalars_are_those_of_yaml_1_1() {
        let read = value(
            "[y, On, No, ~, 0644, 0o17, 0x1F, -0b11, 1_000, 089, 1e3, .5, 1.10, 2001-01-01, 1:30, '1', 1e999]",
        );
        let expected = json!([
            true,
            true,
            false,
            null,
            420,
            15,
            31,
            -3,
            1000,
            89,
            1000,
            0.5,
            1.1,
            "2001-01-01",
            "1:30",
            "1",
            "1e999"
        ]);
        assert_eq!(read, Ok(expected));
    }

    #[test]
    fn the_first_document_and_the_last_duplicate_count() {
        assert_eq!(value("a: 1\na: 2\nyes: 3\n---\n]"), Ok(json!({"a": 2, "true": 3})));
        assert_eq!(value(" # nothing\n"), Ok(Value::Null));
    }

    #[test]
    fn a_question_mark_and_an_escaped_slash_are_plain_elsewhere() {
        assert_eq!(value("a: [b]\nc: d?e\nf: 's/\\//'"), Ok(json!({"a": ["b"], "c": "d?e", "f": "s/\\//"})));
    }

    #[test]
    fn an_error_quotes_nothing() {
        assert_eq!(value("a: secret: b"), Err("mapping values are not allowed in this context".to_owned()));
        assert_eq!(value("{{ secret }}"), Err("a key is a list or a map".to_owned()));
    }

    #[test]
    fn what_go_may_read_otherwise_is_unknown() {
        let deep = "[".repeat(100);
        for text in [
            "!!str 1",
            "[!a]",
            "a: &x 1\nb: *x",
            "<<: {a: 1}",
            "\"\\'\"",
            "\u{f8fe}: a: b",
            "a\u{1}",
            &deep,
            "a: 1\n\u{feff}b: 2",
            "[] a: b",
            "{ } \"x\" @",
            "[http://h/p?q=1]",
            "{a: [b, c?]}",
            r#""a\/b""#,
        ] {
            assert_eq!(value(text), Ok(unknown()), "{text}");
        }
    }
}
