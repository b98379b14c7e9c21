//! Text from objects, made fit for a message.

use std::borrow::Cow;

use wide::u8x16;

/// How much of one name or value a message shows, in bytes.
const SHOWN: usize = 128;

/// A backstop for text that a check did not cut short itself, in bytes.
pub(crate) const MAX_SENTENCE: usize = 1_000;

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
    if kept.len() == text.len() && is_plain(text) {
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

/// Whether all of it is printable ASCII. A request may have thousands of findings, so this takes 16 bytes a step.
fn is_plain(text: &str) -> bool {
    let is_plain = |chunk: &[u8; 16]| {
        let chunk = u8x16::from_array(*chunk);
        chunk.max(u8x16::splat(b' ')).min(u8x16::splat(b'~')).simd_eq(chunk).all()
    };
    let bytes = text.as_bytes();
    match bytes.last_chunk() {
        Some(last) => is_plain(last) && bytes.as_chunks().0.iter().all(is_plain),
        None => bytes.iter().all(|byte| matches!(byte, b' '..=b'~')),
    }
}

/// Each once and in order, for names of which few differ. Collecting a set would bring a sort into every module.
pub fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut distinct = Vec::new();
    for name in names {
        if let Err(index) = distinct.binary_search(&name) {
            distinct.insert(index, name);
        }
    }
    distinct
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
    fn a_control_is_escaped_wherever_it_stands() {
        for (before, after) in (0..40).flat_map(|before| [(before, 0), (before, 20)]) {
            let [before, after] = [before, after].map(|length| "~".repeat(length));
            assert_eq!(shown(&format!("{before}\u{7f}{after}")), format!("{before}\\u{{7f}}{after}"));
        }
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
