//! Damages a template in the ways that typing and pasting do, and in some that they do not.

use fastrand::Rng;

use crate::Sample;

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "{{", "}}", "{{- ", " -}}", "{", "}", "-", "+", " ", "\n", "\n", "\r\n", "\t", "(", ")", "|", ",", ".", "$", "$x", ":=", "=", ":",
    "\"", "'", "`", "\\", "\\n", "\\x", "\\u00e9", "\\377", "/*", "*/", "0", "7", "9", "0x", "0b", "0o", "_", "e", "p", "i", "1e", "x",
    "é", "٣", "²", "Ⅳ", "\u{301}", "\u{a0}", "\u{0}", "“", "nil", "true", " if ", " with ", "else ", "range ", "{{ end }}", "{{ else }}",
    "{{ break }}", "{{ continue }}", "{{ define \"a\" }}", "{{ define \"file\" }}", "{{ block \"a\" . }}", "{{ template \"a\" . }}",
    "{{ if . }}", "{{/* c */}}", " not ", " | quote", ".Nope",
];

pub fn mutate(mut sample: Sample, random: &mut Rng) -> Sample {
    for _ in 0..random.usize(1..=2) {
        let chosen = random.usize(..=sample.templates.len());
        let text = sample.templates.values_mut().nth(chosen).unwrap_or(&mut sample.template);
        let mut place =
            |from: usize, reach: usize| text.floor_char_boundary(random.usize(from..=from + reach));
        let start = place(0, text.len());
        let (end, elsewhere) = (place(start, 6), place(0, text.len()));
        let fragment = FRAGMENTS[random.usize(..FRAGMENTS.len())];
        match random.u8(..6) {
            0 => text.replace_range(start..end, ""),
            1 => text.replace_range(start..end, fragment),
            2 => text.insert_str(elsewhere, text.clone().get(start..end).unwrap()),
            3 => *text = text.replacen(' ', "\n", random.usize(1..12)),
            _ => text.insert_str(start, fragment),
        }
    }
    sample
}

/// Go would really count to a large number, or fill its memory trying.
pub fn is_quick_to_run(sample: &Sample) -> bool {
    sample.templates.values().chain([&sample.template]).all(|text| {
        let counts = ["range", "until", "repeat", "indent", "seq", "rand", "chunk"]
            .iter()
            .any(|word| text.contains(word));
        let is_large = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_digit()) && (word.len() > 3 || word.contains(['e', 'p']))
        };
        !counts || !text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').any(is_large)
    })
}
