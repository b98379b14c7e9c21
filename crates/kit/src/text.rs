//! Text from objects, made fit for a message.

use std::borrow::Cow;

/// How much of one name or value a message shows, in bytes.
const SHOWN: usize = 128;

/// In double quotes, cut short, with control characters escaped.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shown(text))
}

/// Cut short, with control characters escaped.
pub fn shown(text: &str) -> Cow<'_, str> {
    printable(text, SHOWN)
}

/// At most `limit` bytes of `text`, with nothing left that a terminal or a log would act on.
pub fn printable(text: &str, limit: usize) -> Cow<'_, str> {
    let kept = text.get(..text.floor_char_boundary(limit)).unwrap_or_default();
    if kept.len() == text.len() && text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(kept.len() + 3);
    for character in kept.chars() {
        // Besides the controls: line separators, and the marks that reorder or hide text.
        let acts =
            matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if acts || character.is_control() {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    if kept.len() < text.len() {
        escaped.push_str("...");
    }
    Cow::Owned(escaped)
}

/// The candidate that takes the fewest edits to reach, ignoring case.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let comparable = |text: &str| shown(text).to_ascii_lowercase();
    let name = comparable(name);
    candidates.into_iter().min_by_key(|candidate| strsim::osa_distance(&name, &comparable(candidate)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_and_reordering_marks_are_escaped() {
        assert_eq!(quoted("a\n\u{1b}[31m\u{202e}é"), r#""a\n\u{1b}[31m\u{202e}é""#);
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(printable("aéé", 4), "aé...");
        assert_eq!(shown(&"x".repeat(500)), "x".repeat(128) + "...");
    }

    #[test]
    fn the_nearest_name_ignores_case_and_swaps() {
        assert_eq!(nearest("ALOWSKPI", ["severity", "allowSkip"]), Some("allowSkip"));
    }
}
