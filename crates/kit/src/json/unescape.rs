//! Decodes the inside of a JSON string. What is not a valid escape becomes U+FFFD, as in Go.

use super::scan::quote_or_backslash;

pub(super) fn unescape(mut written: &str) -> String {
    let mut text = String::with_capacity(written.len());
    while let Some((plain, escaped)) =
        quote_or_backslash(written.as_bytes(), 0).and_then(|at| written.split_at_checked(at))
    {
        let (character, length) = escape(escaped).unwrap_or((char::REPLACEMENT_CHARACTER, 1));
        text.push_str(plain);
        text.push(character);
        written = escaped.get(length..).unwrap_or_default();
    }
    text + written
}

/// The character that the escape at the start of `text` stands for, and the escape's length.
fn escape(text: &str) -> Option<(char, usize)> {
    let character = match *text.as_bytes().get(1)? {
        b'n' => '\n',
        b't' => '\t',
        b'r' => '\r',
        b'b' => '\u{8}',
        b'f' => '\u{c}',
        literal @ (b'"' | b'\\' | b'/') => char::from(literal),
        _ => {
            let units = [Some(code_unit(text)?), text.get(6..).and_then(code_unit)];
            let decoded = char::decode_utf16(units.into_iter().flatten()).next()?;
            let character = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
            return Some((character, 6 * character.len_utf16()));
        }
    };
    Some((character, 2))
}

fn code_unit(text: &str) -> Option<u16> {
    u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok()
}
