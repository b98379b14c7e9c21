//! Splits a text into documents before parsing, as kubectl does, so that a broken one does not affect the others.

use serde::de::IgnoredAny;

/// The byte range of one document, with the line and column of its start, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chunk {
    pub start: usize,
    pub end: usize,
    pub line: u32,
    pub column: u32,
}

pub fn chunks(text: &str) -> Vec<Chunk> {
    let mut ends = json_ends(text);
    let yaml_start = ends.last().copied().unwrap_or(0);
    ends.extend(yaml_ends(&text[yaml_start..]).into_iter().map(|end| yaml_start + end));
    let (mut start, mut line, mut column) = (0, 1, 1);
    let chunk = |end| {
        let chunk = Chunk { start, end, line, column };
        let passed = &text[start..end];
        line += passed.bytes().filter(|byte| *byte == b'\n').count() as u32;
        column = match passed.rsplit_once('\n') {
            Some((_, last_line)) => 1 + last_line.chars().count() as u32,
            None => column + passed.chars().count() as u32,
        };
        start = end;
        chunk
    };
    ends.into_iter().map(chunk).collect()
}

/// JSON objects may follow each other with nothing between them, as `jq` prints them.
fn json_ends(text: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    while text[values.byte_offset()..].trim_start().starts_with('{') && matches!(values.next(), Some(Ok(_))) {
        ends.push(values.byte_offset());
    }
    ends
}

fn yaml_ends(text: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut offset = 0;
    // A directive belongs to the document whose marker follows it.
    let mut after_directive = false;
    for line in text.split_inclusive('\n') {
        let is_directive = line.starts_with("%YAML ") || line.starts_with("%TAG ");
        let is_marker = line
            .strip_prefix("---")
            .is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\t', '\n']));
        if is_directive || is_marker {
            if !after_directive && offset > 0 {
                ends.push(offset);
            }
            after_directive = is_directive;
        }
        offset += line.len();
    }
    ends.push(text.len());
    ends
}
