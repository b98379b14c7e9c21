//! Makes text from objects safe to show in a message.

use std::borrow::Cow;

use wide::u8x16;

/// How much of one name or value a message shows, in bytes.
const SHOWN: usize = 128;

/// A backstop for text that a check did not cut short itself, in bytes.
pub(crate) const MAX_SENTENCE: usize = 1_000;

/// Puts the text in double quotes, shortens it and escapes control characters.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shown(text))
}

/// Shortens the text and escapes control characters.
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
        if is_unprintable(character) {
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

/// Whether the character is a control, a line separator, one that XML forbids, or one of Unicode's default-ignorable
/// code points, which reorder or hide text.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(
            u32::from(character),
            0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
                | 0x2028..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffb
                | 0xfffe..=0xffff | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
        )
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

/// Sorts the names and drops duplicates. It suits few distinct names, and avoids linking a sort into every module.
pub fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut distinct = Vec::new();
    for name in names {
        if let Err(index) = distinct.binary_search(&name) {
            distinct.insert(index, name);
        }
    }
    distinct
}

/// Lists up to `most` names, and counts the rest.
pub fn first_few(names: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let rest = (names.len() > most).then(|| format!("and {} more", names.len() - most));
    Vec::from_iter(names.take(most).chain(rest)).join(", ")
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
    fn invisible_characters_are_escaped() {
        assert_eq!(shown("a\u{61c}\u{2060}\u{feff}\u{e0041}"), r"a\u{61c}\u{2060}\u{feff}\u{e0041}");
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
