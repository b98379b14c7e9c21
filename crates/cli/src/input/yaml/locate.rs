//! Maps a finding's path to its position in the text.

use kit::text::printable;

use super::node::{Node, Quoting, Span, Value};
use crate::input::credentials::{holds_credential, is_credential_name};
use crate::input::fields::after_key;

/// How much of a field a snippet shows, in bytes.
const SNIPPET_BYTES: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: u32,
    pub column: u32,
    pub snippet: Option<Snippet>,
}

/// A snippet shows only the field, since a comment or another field on its line may hold a password.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    /// The indentation, or dots for what is left out, as wide as what stands before the field.
    pub lead: String,
    pub field: String,
    /// The brackets that close after it.
    pub trail: String,
    /// The field's key as it is written. A list item or a line of a longer text has no key.
    key: Option<String>,
}

impl Location {
    /// Leaves only the field's key in the snippet, or no snippet if there is no key.
    pub fn hide_value(&mut self) {
        let key_alone = |it: Snippet| Some(Snippet { field: it.key.clone()?, trail: String::new(), ..it });
        self.snippet = self.snippet.take().and_then(key_alone);
    }
}

/// Locates the deepest part of `path` that the object has, or its name if the path is empty. `line` counts inside the
/// field's own text.
pub fn locate(text: &str, object: &Node<'_>, path: &str, line: Option<u32>) -> Location {
    const NAME: &str = "metadata.name";
    let path = if path.is_empty() { NAME } else { path };
    let (mut key, mut node, mut rest) = (None, object, path);
    let mut last_key = None;
    // An alias may lead into another item of a `List`, which could be a Secret.
    let is_inside = |span: Span| span.start >= object.span.start;
    while let Some((child_key, child, after)) = step(node, rest)
        && is_inside(child_key.unwrap_or(child.span))
    {
        (key, node, rest) = (child_key, child, after);
        last_key = key.or(last_key);
    }
    let inner = if rest.is_empty() && is_inside(node.span) { line } else { None };
    let span = inner.and_then(|line| line_inside(text, node, line)).unwrap_or_else(|| field_span(key, node));
    let is_public = object.text_of("kind") != Some("Secret") || path == NAME && rest.is_empty();
    let snippet = is_public.then(|| snippet(text, span, last_key)).flatten();
    let is_credential = is_credential_name(last_key.and_then(|key| written(text, key)).unwrap_or_default())
        || written(text, span).is_some_and(holds_credential);
    let mut location = Location { line: span.line, column: span.column, snippet };
    if is_credential {
        location.hide_value();
    }
    location
}

fn written(text: &str, span: Span) -> Option<&str> {
    text.get(span.start as usize..span.end as usize)
}

/// The child that the path starts with, the span of its key, and the rest of the path.
fn step<'n, 'a, 'p>(node: &'n Node<'a>, path: &'p str) -> Option<(Option<Span>, &'n Node<'a>, &'p str)> {
    if let Value::List(items) = &node.value {
        let (index, rest) = path.strip_prefix('[')?.split_once(']')?;
        return Some((None, items.get(index.parse::<usize>().ok()?)?, rest));
    }
    let path = path.strip_prefix('.').unwrap_or(path);
    node.members()
        .iter()
        .find_map(|member| Some((Some(member.key_span), &member.node, after_key(path, &member.key)?)))
}

/// Returns the span of the key, including the value if that is a scalar on the same line.
fn field_span(key: Option<Span>, node: &Node<'_>) -> Span {
    let is_single = match &node.value {
        Value::List(items) => items.is_empty(),
        Value::Map(members) => members.is_empty(),
        _ => true,
    };
    match (key, node.members().first()) {
        (Some(key), _) if is_single && node.span.line == key.line && node.span.start >= key.end => {
            Span { end: node.span.end, ..key }
        }
        (Some(key), _) => key,
        (None, Some(first)) if first.key_span.start >= node.span.start => {
            field_span(Some(first.key_span), &first.node)
        }
        (None, _) if is_single => node.span,
        (None, _) => Span { end: node.span.start + 1, ..node.span },
    }
}

/// Folding and indentation change only white space, so in every style the nth other character of a
/// scalar's text is the nth of its source, once escapes are read.
fn line_inside(text: &str, node: &Node<'_>, line: u32) -> Option<Span> {
    let Value::Text(value, quoting) = &node.value else { return None };
    let visible = |text: &str| text.chars().filter(|character| !character.is_ascii_whitespace()).count();
    let mut lines = value.split('\n');
    let before: usize = lines.by_ref().take(line.checked_sub(1)? as usize).map(visible).sum();
    let length = visible(lines.next()?).max(1);

    let source = text.get(node.span.start as usize..node.span.end as usize)?;
    let mut written = Written { source, at: usize::from(*quoting != Quoting::None), quoting: *quoting };
    let (start, first_end) = written.nth(before)?;
    let end = written.take(length - 1).last().map_or(first_end, |(_, end)| end);
    let passed = &source[..start];
    let column = match passed.rsplit_once('\n') {
        Some((_, indentation)) => 1 + indentation.chars().count() as u32,
        None => node.span.column + passed.chars().count() as u32,
    };
    Some(Span {
        start: node.span.start + start as u32,
        end: node.span.start + end as u32,
        line: node.span.line + passed.matches('\n').count() as u32,
        column,
    })
}

/// Where each character of a scalar that is not white space starts and ends in its source.
struct Written<'a> {
    source: &'a str,
    at: usize,
    quoting: Quoting,
}

impl Iterator for Written<'_> {
    type Item = (usize, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = self.source.get(self.at..)?;
            let first = rest.chars().next()?;
            let (length, is_visible) = match (first, self.quoting) {
                ('\'', Quoting::Single) => (2, true),
                ('\\', Quoting::Double) => escape(rest)?,
                _ => (first.len_utf8(), !first.is_ascii_whitespace()),
            };
            self.at += length;
            if is_visible {
                return Some((self.at - length, self.at));
            }
        }
    }
}

/// The length of the escape that the text starts with, and whether it stands for a visible character.
fn escape(text: &str) -> Option<(usize, bool)> {
    let length = match text.as_bytes().get(1)? {
        b'x' => 4,
        b'u' => 6,
        b'U' => 10,
        letter => return Some((2, !letter.is_ascii_whitespace() && !b"nrtf".contains(letter))),
    };
    let code = u32::from_str_radix(text.get(2..length)?, 16).ok()?;
    // A surrogate pair is one character, counted at its first half.
    let is_visible = char::from_u32(code).map_or(code < 0xdc00, |decoded| !decoded.is_ascii_whitespace());
    Some((length, is_visible))
}

/// Returns `None` if the field is far along a long line, as in compact JSON.
fn snippet(text: &str, span: Span, last_key: Option<Span>) -> Option<Snippet> {
    let field = written(text, span)?.lines().next().unwrap_or_default();
    // The first item of a list in brackets means little without its key.
    let opening = |key: Span| {
        let between = text.get(key.end as usize..span.start as usize)?;
        let opening = text.get(key.start as usize..span.start as usize)?;
        let is_plain = opening.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        (is_plain && between.bytes().all(|byte| b": [{".contains(&byte))).then_some(opening)
    };
    let opening = last_key.and_then(opening).unwrap_or_default();
    let width =
        Some(span.column as usize - 1).filter(|width| *width <= SNIPPET_BYTES)?.checked_sub(opening.len())?;
    let before = &text.as_bytes()[..span.start as usize - opening.len()];
    let lead = &before[before.len().saturating_sub(width)..];
    let lead = match lead.iter().all(|byte| b" \t-".contains(byte)) {
        true => String::from_utf8_lossy(lead).replace('\t', " "),
        false => format!("{:>width$.width$}", "... "),
    };
    let after =
        text.get(span.start as usize + field.len()..)?.chars().take(opening.matches(['[', '{']).count());
    let trail = after.take_while(|character| matches!(character, ']' | '}')).collect();
    let own_key = last_key.filter(|key| key.start == span.start);
    Some(Snippet {
        lead: lead + opening,
        field: printable(field.trim_end(), SNIPPET_BYTES).into_owned(),
        trail,
        key: own_key.and_then(|key| written(text, key)).map(|key| printable(key, SNIPPET_BYTES).into_owned()),
    })
}
