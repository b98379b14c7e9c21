//! The last step before any command prints: users' text must not act on a terminal or on a CI system's log.

use std::fmt::Write;

use kit::text::is_unprintable;
use serde_json::Value;

/// What a command's output is written in, which decides how a character is escaped.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// Text for people, which may have our own colours.
    Text,
    /// Text whose lines may start with our own commands for GitHub Actions.
    WorkflowCommands,
    Json,
    /// The inside of a double-quoted string.
    YamlString,
    Xml,
    /// A script for a shell. It holds nothing from a manifest or a cluster, and is printed as it is.
    Script,
}

/// Escapes unprintable characters and log commands. JSON and YAML still parse to the same values.
pub fn escape(text: &str, syntax: Syntax) -> String {
    if syntax == Syntax::Script {
        return text.to_owned();
    }
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        let is_layout = matches!(character, '\n' | '\t' | '\u{1b}');
        let is_command = match character {
            '[' => is_bracket_of_command(&text[..index]),
            ':' => {
                syntax != Syntax::WorkflowCommands && is_colon_of_command(&text[..index], &text[index + 1..])
            }
            _ => false,
        };
        if is_command || is_unprintable(character) && !is_layout {
            push_escaped(&mut escaped, character, syntax).expect("writing to a string cannot fail");
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn push_escaped(output: &mut String, character: char, syntax: Syntax) -> std::fmt::Result {
    let code = u32::from(character);
    match syntax {
        Syntax::YamlString if code > 0xffff => write!(output, "\\U{code:08x}"),
        Syntax::Json | Syntax::YamlString => {
            character.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| write!(output, "\\u{unit:04x}"))
        }
        _ if is_unprintable(character) => write!(output, "{}", character.escape_default()),
        Syntax::Xml => write!(output, "&#{code};"),
        _ => write!(output, "\\{character}"),
    }
}

/// GitHub Actions, Azure Pipelines and TeamCity take `##[`, `##vso[` and `##teamcity[` for a command anywhere in a line.
fn is_bracket_of_command(before: &str) -> bool {
    before.trim_end_matches(|it: char| it.is_ascii_alphabetic()).ends_with("##")
}

/// Whether this is the second colon of `::error::` or `::error file=a::`, which GitHub Actions runs at a line's start.
fn is_colon_of_command(before: &str, after: &str) -> bool {
    let Some(before) = before.strip_suffix(':') else { return false };
    let after_name = after.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '-');
    let has_properties = after_name.starts_with(' ') && !before.ends_with(char::is_alphanumeric);
    after_name.len() < after.len() && (after_name.starts_with("::") || has_properties)
}

/// Writes YAML in which [`escape`] finds nothing left to escape, so that it still parses to the same value.
pub fn to_yaml(value: Value) -> anyhow::Result<String> {
    // The serialiser cannot be told how to quote a key, so it is given a number in place of each such string.
    let mut quoted = Vec::new();
    let yaml = serde_saphyr::to_string(&with_numbers(value, &mut quoted))?;
    let mut output = String::with_capacity(yaml.len());
    for (index, part) in yaml.split(AROUND_NUMBER).enumerate() {
        output += if index.is_multiple_of(2) { part } else { &quoted[part.parse::<usize>()?] };
    }
    Ok(output)
}

/// This is a character from Unicode's private use area.
const AROUND_NUMBER: char = '\u{f8fd}';

fn with_numbers(value: Value, quoted: &mut Vec<String>) -> Value {
    match value {
        Value::String(text) => number_for(text, quoted).into(),
        Value::Array(items) => items.into_iter().map(|item| with_numbers(item, quoted)).collect(),
        Value::Object(members) => {
            members.into_iter().map(|(key, it)| (number_for(key, quoted), with_numbers(it, quoted))).collect()
        }
        other => other,
    }
}

/// Returns the text itself if it needs no escaping.
fn number_for(text: String, quoted: &mut Vec<String>) -> String {
    // The colon that follows a key could complete a command.
    let as_key = format!("{text}: ");
    if !text.contains(AROUND_NUMBER) && escape(&as_key, Syntax::Text) == as_key {
        return text;
    }
    quoted.push(escape(&Value::from(text).to_string(), Syntax::YamlString));
    format!("{AROUND_NUMBER}{}{AROUND_NUMBER}", quoted.len() - 1)
}
