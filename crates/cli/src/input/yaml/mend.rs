//! Rewrites text that kubectl or a renderer accepts into what the YAML specification allows. Line numbers do not
//! change.

use granit_parser::{ErrorKind, Parser, ScanError};

use super::split::chunks;

/// Each fix takes another pass over its document, and these passes may read this many bytes of one text.
const MAX_BYTES_READ_AGAIN: usize = 64 << 20;

/// Makes lines end in `\n`, and puts a space between a document separator and a comment.
pub fn normalised(mut text: String) -> String {
    // Files joined with `cat` have a byte order mark each.
    for (odd, usual) in [("\r\n", "\n"), ("\r", "\n"), ("\n\u{feff}", "\n"), ("\n---#", "\n--- #")] {
        if text.contains(odd) {
            text = text.replace(odd, usual);
        }
    }
    if text.starts_with("---#") {
        text.insert(3, ' ');
    }
    text
}

/// Fixes a text that failed to parse. Returns `None` if there is nothing to fix.
pub fn mended(text: &str) -> Option<String> {
    let (mut whole, mut bytes_read) = (String::with_capacity(text.len()), 0);
    for chunk in chunks(text) {
        let mut document = text[chunk.start..chunk.end].to_owned();
        while bytes_read < MAX_BYTES_READ_AGAIN
            && let Some(better) = first_error(&document).and_then(|error| mend(&document, &error))
        {
            bytes_read += document.len();
            document = better;
        }
        whole += &document;
    }
    (whole != text).then_some(whole)
}

fn first_error(document: &str) -> Option<ScanError> {
    Parser::new_from_str(document).find_map(Result::err)
}

fn mend(document: &str, error: &ScanError) -> Option<String> {
    let (before, rest) = document.split_at_checked(error.marker().byte_offset()?)?;
    let is_json = || serde_json::from_str::<serde::de::IgnoredAny>(document).is_ok();
    match error.kind() {
        ErrorKind::UnexpectedCharacter { character } if character.is_control() && is_json() => {
            Some(document.replace(*character, &format!("\\u{:04x}", u32::from(*character))))
                .filter(|escaped| escaped != document)
        }
        ErrorKind::PlainScalarStartsWithDashFlowIndicator => {
            Some(format!("{before}'-'{}", rest.strip_prefix('-')?))
        }
        ErrorKind::UnknownQuotedScalarEscape => {
            let (start, end) = rest.split_at(escaped_apostrophe(rest)?);
            Some([before, start, &end[1..]].concat())
        }
        _ if rest.starts_with('#') && before.ends_with(['"', '\'', ']', '}']) => {
            Some([before, " ", rest].concat())
        }
        _ => without_braces(before, rest),
    }
}

fn escaped_apostrophe(text: &str) -> Option<usize> {
    let mut characters = text.char_indices();
    loop {
        let (backslash, _) = characters.find(|(_, character)| *character == '\\')?;
        if characters.next()?.1 == '\'' {
            return Some(backslash);
        }
    }
}

/// `[${NODES}]` is not YAML until it is filled in. `[$(NODES)]` is valid YAML, and still counts as unknown.
fn without_braces(before: &str, rest: &str) -> Option<String> {
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let document = [before, rest].concat();
    let line = document[line_start..].lines().next()?;
    let (lead, variable) = line.split_once("${")?;
    let (inner, _) = variable.split_once('}')?;
    let plain = inner.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
    let start = line_start + lead.len();
    Some(format!("{}$({plain}){}", &document[..start], &document[start + inner.len() + "${}".len()..]))
}
