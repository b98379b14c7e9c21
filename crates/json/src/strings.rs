//! The inside of a JSON string: where it ends, and what its escapes stand for.

use wide::u8x16;

/// Which of 16 bytes are quotes and which backslashes, the first byte in the lowest bit. Most strings are
/// too short for `memchr`'s set-up to pay.
pub(super) struct Marks {
    pub quotes: u32,
    pub backslashes: u32,
}

impl Marks {
    const WIDTH: usize = 16;

    /// Returns `None` if fewer than 16 bytes are left.
    #[inline(always)]
    pub(super) fn at(bytes: &[u8], at: usize) -> Option<Self> {
        let chunk = u8x16::from_array(*bytes.get(at..)?.first_chunk()?);
        let marks = |byte| chunk.simd_eq(u8x16::splat(byte)).to_bitmask();
        Some(Self { quotes: marks(b'"'), backslashes: marks(b'\\') })
    }
}

/// The quote that ends the string which goes on from `at`, and whether there are escapes before it.
#[inline(always)]
pub(super) fn closing_quote(bytes: &[u8], mut at: usize) -> Option<(usize, bool)> {
    let mut has_escapes = false;
    loop {
        match Marks::at(bytes, at) {
            // With no two backslashes in a row, each escapes the byte after it.
            Some(Marks { quotes, backslashes }) if backslashes & backslashes << 1 == 0 => {
                let closing = quotes & !(backslashes << 1);
                if closing != 0 {
                    let length = closing.trailing_zeros();
                    return Some((
                        at + length as usize,
                        has_escapes || backslashes.trailing_zeros() < length,
                    ));
                }
                has_escapes |= backslashes != 0;
                at += Marks::WIDTH + (backslashes >> (Marks::WIDTH - 1)) as usize;
            }
            _ => match bytes.get(at)? {
                b'"' => return Some((at, has_escapes)),
                b'\\' => (at, has_escapes) = (at + 2, true),
                _ => at += 1,
            },
        }
    }
}

/// What is not a valid escape becomes U+FFFD.
pub(super) fn unescape(mut written: &str) -> String {
    let mut text = String::with_capacity(written.len());
    while let Some((plain, escaped)) =
        next_backslash(written.as_bytes()).and_then(|at| written.split_at_checked(at))
    {
        let (character, length) = escape(escaped).unwrap_or((char::REPLACEMENT_CHARACTER, 1));
        text.push_str(plain);
        text.push(character);
        written = escaped.get(length..).unwrap_or_default();
    }
    text + written
}

fn next_backslash(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    while let Some(Marks { backslashes, .. }) = Marks::at(bytes, at) {
        if backslashes != 0 {
            return Some(at + backslashes.trailing_zeros() as usize);
        }
        at += Marks::WIDTH;
    }
    Some(at + bytes.get(at..)?.iter().position(|byte| *byte == b'\\')?)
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
