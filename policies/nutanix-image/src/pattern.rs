//! Checks Go's regular expressions as far as that is possible without Go. Doubtful cases are not reported.

use regex_lite::RegexBuilder;

/// The last element that was read, which decides what may follow.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Nothing,
    Operand,
    Repetition,
    LazyRepetition,
}

/// A fault for which Go certainly refuses the pattern. Rust's own parser refuses more than Go's does.
pub fn clear_fault(pattern: &str) -> Option<&'static str> {
    let (mut rest, mut depth, mut last) = (pattern.as_bytes(), 0_usize, Last::Nothing);
    while let [first, after @ ..] = rest {
        (rest, last) = match (first, after) {
            (b'\\', []) => return Some("a backslash ends the pattern"),
            // Patterns with `\Q` quoting are rare, so they are not checked.
            (b'\\', [b'Q', ..]) => return None,
            (b'\\', [_, after @ ..]) => (after, Last::Operand),
            (b'[', _) => match after_class(after) {
                Some(after) => (after, Last::Operand),
                None => return Some("a [ is not closed"),
            },
            (b'(', _) => {
                depth += 1;
                match after {
                    [b'?', b':', after @ ..] => (after, Last::Nothing),
                    [b'?', after @ ..] => (after, Last::Operand),
                    _ => (after, Last::Nothing),
                }
            }
            (b')', _) if depth == 0 => return Some("a ) closes nothing"),
            (b')', _) => {
                depth -= 1;
                (after, Last::Operand)
            }
            (b'|', _) => (after, Last::Nothing),
            (b'?', _) if last == Last::Repetition => (after, Last::LazyRepetition),
            (b'*' | b'+' | b'?', _) if last == Last::Operand => (after, Last::Repetition),
            (b'*' | b'+' | b'?', _) => return Some("a *, + or ? has nothing to repeat"),
            _ => (after, Last::Operand),
        };
    }
    (depth > 0).then_some("a ( is not closed")
}

/// What follows the character class whose `[` has just been read.
fn after_class(class: &[u8]) -> Option<&[u8]> {
    let class = class.strip_prefix(b"^").unwrap_or(class);
    // A `]` that comes first is one of the characters.
    let mut rest = class.strip_prefix(b"]").unwrap_or(class);
    loop {
        rest = match rest {
            [] => return None,
            [b']', after @ ..] => return Some(after),
            [b'[', b':', named @ ..] => {
                let end = named.windows(2).position(|pair| pair == b":]");
                end.and_then(|end| named.get(end + 2..)).unwrap_or(named)
            }
            [b'\\', _, after @ ..] | [_, after @ ..] => after,
        };
    }
}

/// `None` if the pattern uses syntax that Rust lacks or reads differently.
pub fn matches_any(pattern: &str, names: &[&str], ignore_case: bool) -> Option<bool> {
    let differs =
        ["\\<", "\\>", "\\b{", "{ ", "{,", ", ", " }", "{0"].iter().any(|syntax| pattern.contains(syntax));
    if differs {
        return None;
    }
    let regex = RegexBuilder::new(pattern).case_insensitive(ignore_case).size_limit(1 << 16).build().ok()?;
    Some(names.iter().any(|name| regex.is_match(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_go_compiles_has_no_fault() {
        let patterns = [
            "",
            "a-*",
            "a*?",
            "^*",
            "(?i)a",
            "(?:a|b)+",
            "(?P<n>a)",
            "()",
            "a|",
            "[]a]",
            "[^]a]",
            "[(*]",
            "[[:alpha:]]+",
            r"\(",
            r"[\]]",
            r"\Q(\E",
            "a]",
            "a{",
            "a{,3}",
            "a{2}?",
            r"\pL+",
        ];
        for pattern in patterns {
            assert_eq!(clear_fault(pattern), None, "{pattern}");
        }
    }

    #[test]
    fn what_go_refuses_for_a_plain_reason_has_one() {
        for pattern in
            ["*a", "a|+", "(*)", "(?:?)", "a**", "a*??", "(a", "a)", "[a", "[]", "[[:alpha:]", r"[a\]", "a\\"]
        {
            assert!(clear_fault(pattern).is_some(), "{pattern}");
        }
    }

    #[test]
    fn syntax_that_the_two_read_differently_is_not_matched() {
        assert_eq!(matches_any("ubuntu-2[24]", &["x-ubuntu-24.04"], false), Some(true));
        assert_eq!(matches_any("ubuntu-2[02]", &["x-ubuntu-24.04"], false), Some(false));
        assert_eq!(matches_any(r"\<a", &["<a"], false), None);
        assert_eq!(matches_any(r"\pL", &["a"], false), None);
    }
}
