//! Values as text, the way Go's `fmt` and `encoding/json` write them. The result is `None` if Go's output cannot be
//! predicted.

use std::fmt::Write;

use super::Datum;
use super::datum::MAX_DEPTH;
use super::functions::versions::Version;
use crate::limits::Budget;
use crate::{GAP, cost};

/// Formats a value as Go's `%v` does.
pub fn plain(value: &Datum, budget: &mut Budget) -> Option<String> {
    Writer::write(value, budget, false)
}

/// `json.Marshal`, with `<`, `>` and `&` left as they are.
pub fn json(value: &Datum, budget: &mut Budget) -> Option<String> {
    Writer::write(value, budget, true)
}

struct Writer<'b> {
    text: String,
    is_json: bool,
    budget: &'b mut Budget,
}

impl Writer<'_> {
    fn write(value: &Datum, budget: &mut Budget, is_json: bool) -> Option<String> {
        let mut writer = Writer { text: String::new(), is_json, budget };
        writer.value(value, 0).map(|()| writer.text)
    }

    /// The template function `set` can put a map inside itself, so the depth is counted here too.
    fn value(&mut self, value: &Datum, depth: usize) -> Option<()> {
        (depth <= MAX_DEPTH && self.budget.spend(cost::FORMATTED_VALUE + value.weight())).then_some(())?;
        let separator = if self.is_json { "," } else { " " };
        match value {
            Datum::Unknown | Datum::Shuffled(_) => return None,
            Datum::Absent | Datum::Null => self.text += if self.is_json { "null" } else { "<nil>" },
            Datum::Bool(value) => write!(self.text, "{value}").ok()?,
            Datum::Int(value, _) => write!(self.text, "{value}").ok()?,
            Datum::Float(value) => self.text += &float(*value, self.is_json)?,
            Datum::Text(text) => self.string(text)?,
            Datum::Version(text) => self.string(&Version::parse(text)?.to_string())?,
            Datum::List(list) if list.is_nil && self.is_json => self.text += "null",
            Datum::List(list) => {
                self.text += "[";
                for (index, item) in list.items.iter().enumerate() {
                    self.text += if index == 0 { "" } else { separator };
                    self.value(item, depth + 1)?;
                }
                self.text += "]";
            }
            Datum::Map(map) => {
                self.text += if self.is_json { "{" } else { "map[" };
                for (index, (key, member)) in map.whole()?.iter().enumerate() {
                    self.text += if index == 0 { "" } else { separator };
                    self.value(&Datum::Text(key.clone()), depth)?;
                    self.text += ":";
                    self.value(member, depth + 1)?;
                }
                self.text += if self.is_json { "}" } else { "]" };
            }
        }
        Some(())
    }

    fn string(&mut self, text: &str) -> Option<()> {
        if self.is_json {
            let quoted = serde_json::to_string(text).ok()?;
            self.text += &quoted.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029");
        } else {
            self.text += text;
        }
        Some(())
    }
}

fn float(value: f64, is_json: bool) -> Option<String> {
    let scientific = format!("{value:e}");
    let (digits, exponent) = scientific.split_once('e')?;
    let exponent: i32 = exponent.parse().ok()?;
    Some(match (is_json, exponent) {
        (true, -6..21) | (false, -4..6) => value.to_string(),
        (true, _) => format!("{digits}e{exponent:+}"),
        (false, _) => format!("{digits}e{exponent:+03}"),
    })
}

/// Formats a string as Go's `%q` does.
pub fn quoted(text: &str) -> Option<String> {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => quoted.extend(character.escape_default()),
            ' '..='~' | GAP => quoted.push(character),
            // Whether Go escapes other characters depends on its Unicode version. These letters are old enough to be
            // safe.
            '\u{80}'..'\u{500}' if character.is_alphabetic() => quoted.push(character),
            _ => return None,
        }
    }
    Some(quoted + "\"")
}

/// `fmt.Sprint`, or with `is_line` `fmt.Sprintln`.
pub fn print(values: &[Datum], is_line: bool, budget: &mut Budget) -> Option<String> {
    let (mut text, mut follows_text) = (String::new(), true);
    for (index, value) in values.iter().enumerate() {
        let is_text = matches!(value, Datum::Text(_));
        text += if index > 0 && (is_line || !is_text && !follows_text) { " " } else { "" };
        text += &plain(value, budget)?;
        follows_text = is_text;
    }
    Some(text + if is_line { "\n" } else { "" })
}

/// `fmt.Sprintf`, for verbs without flags that are given one argument each.
pub fn printf(format: &str, values: &[Datum], budget: &mut Budget) -> Option<String> {
    let (mut text, mut values, mut characters) = (String::new(), values.iter(), format.chars());
    while let Some(character) = characters.next() {
        match (character == '%').then(|| characters.next()) {
            None => text.push(character),
            Some(Some('%')) => text.push('%'),
            Some(verb) => text += &formatted(verb?, values.next()?, budget)?,
        }
    }
    values.next().is_none().then_some(text)
}

fn formatted(verb: char, value: &Datum, budget: &mut Budget) -> Option<String> {
    let text = plain(value, budget)?;
    match (verb, value) {
        ('v', _)
        | ('s', Datum::Text(_) | Datum::Version(_))
        | ('d', Datum::Int(..))
        | ('t', Datum::Bool(_)) => Some(text),
        ('q', Datum::Text(_)) => quoted(&text),
        ('s' | 'd' | 't' | 'q', Datum::Absent | Datum::Null) => Some(format!("%!{verb}(<nil>)")),
        ('s' | 'd' | 't', Datum::Bool(_) | Datum::Int(..) | Datum::Float(_) | Datum::Text(_)) => {
            Some(format!("%!{verb}({}={text})", value.ty().name))
        }
        _ => None,
    }
}
