//! Go's number literals.

use super::lexer::after_name;

/// The type that a literal has unless its context requires a different type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberKind {
    Int,
    /// Parses, but fits only a `uint64`.
    TooBigForInt,
    Float,
    Complex,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub kind: NumberKind,
    /// The value as an integer. A literal such as `2.0` has one too, since Go may pass it as an integer.
    pub integer: Option<i64>,
    /// The value as a real number. `None` if it has an imaginary part.
    pub real: Option<f64>,
}

impl Number {
    pub(super) fn from_integer(value: i64) -> Self {
        Self { kind: NumberKind::Int, integer: Some(value), real: Some(value as f64) }
    }

    fn from_real(kind: NumberKind, real: Option<f64>) -> Self {
        let range = i64::MIN as f64..i64::MAX as f64;
        let whole = real.filter(|real| range.contains(real) && (*real as i64) as f64 == *real);
        Self { kind, integer: whole.map(|real| real as i64), real }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        if let Some(parts) = text.strip_suffix('i') {
            let (first, second) = parts.split_at_checked(part_length(parts))?;
            let (real, imaginary) =
                if second.is_empty() { (0.0, float(first)?) } else { (float(first)?, float(second)?) };
            return Some(Self::from_real(NumberKind::Complex, (imaginary == 0.0).then_some(real)));
        }
        let looks_real = text.contains(['.', 'e', 'E', 'p', 'P']);
        let Some(value) = integer(text) else {
            if !looks_real {
                return None;
            }
            return Some(Self::from_real(NumberKind::Float, Some(float(text)?)));
        };
        let signed = text.starts_with(['+', '-']);
        match i64::try_from(value) {
            // Go mistakes the hexadecimal digit `e` in `-0x1e` for an exponent.
            Ok(value) if signed && looks_real => {
                Some(Self { kind: NumberKind::Float, ..Self::from_integer(value) })
            }
            Ok(value) => Some(Self::from_integer(value)),
            Err(_) if signed => None,
            Err(_) => Some(Self { kind: NumberKind::TooBigForInt, integer: None, real: Some(value as f64) }),
        }
    }
}

/// How much of `rest` belongs to the number that starts it. Letters that cling to it are included, so that
/// `100Mi` is refused as a whole.
pub fn token_length(rest: &str) -> usize {
    let mut after = rest.get(part_length(rest)..).unwrap_or_default();
    if after.starts_with(['+', '-']) {
        after = after.get(part_length(after)..).unwrap_or_default();
    }
    rest.len() - after_name(after).len()
}

/// The length of a real number, or of one half of a complex one.
fn part_length(text: &str) -> usize {
    fn digits(text: &str, radix: u32) -> &str {
        text.trim_start_matches(|c: char| c == '_' || c.is_digit(radix))
    }
    let (radix, mut rest) = split_radix(unsigned(text));
    rest = digits(rest, radix);
    if let Some(fraction) = rest.strip_prefix('.') {
        rest = digits(fraction, radix);
    }
    if let Some(exponent) = rest.strip_prefix(exponent_marks(radix)) {
        rest = digits(unsigned(exponent), 10);
    }
    text.len() - rest.strip_prefix('i').unwrap_or(rest).len()
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn split_radix(text: &str) -> (u32, &str) {
    let radix = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => 16,
        [b'0', b'o' | b'O', ..] => 8,
        [b'0', b'b' | b'B', ..] => 2,
        _ => return (10, text),
    };
    (radix, text.get(2..).unwrap_or_default())
}

fn exponent_marks(radix: u32) -> &'static [char] {
    match radix {
        10 => &['e', 'E'],
        16 => &['p', 'P'],
        _ => &[],
    }
}

/// The radix, and what follows its prefix without the underscores. Each must stand between two digits, or
/// between the prefix and a digit.
fn without_underscores(text: &str) -> Option<(u32, String)> {
    let (radix, rest) = split_radix(unsigned(text));
    let is_digit = |c: char| c.is_digit(radix.max(10));
    let mut previous = if radix == 10 { ' ' } else { '0' };
    let mut kept = String::new();
    for c in rest.chars() {
        if (c == '_' && !is_digit(previous)) || (previous == '_' && !is_digit(c)) {
            return None;
        }
        if c != '_' {
            kept.push(c);
        }
        previous = c;
    }
    (previous != '_' && !kept.starts_with(['+', '-'])).then_some((radix, kept))
}

fn integer(text: &str) -> Option<i128> {
    let (radix, digits) = without_underscores(text)?;
    let radix = if radix == 10 && digits.starts_with('0') { 8 } else { radix };
    let size = i128::from(u64::from_str_radix(&digits, radix).ok()?);
    Some(if text.starts_with('-') { -size } else { size })
}

fn float(text: &str) -> Option<f64> {
    let size = match without_underscores(text)? {
        (10, digits) => digits.parse().ok()?,
        (16, digits) => hexadecimal_float(&digits)?,
        _ => return None,
    };
    f64::is_finite(size).then_some(if text.starts_with('-') { -size } else { size })
}

fn hexadecimal_float(digits: &str) -> Option<f64> {
    let (mantissa, exponent) = digits.split_once(['p', 'P'])?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if whole.len() + fraction.len() == 0 || !unsigned(exponent).starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut power = exponent.parse::<f64>().ok()? - 4.0 * fraction.len() as f64;
    let mut size = 0.0;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = f64::from(digit.to_digit(16)?);
        // Digits beyond a float's precision only scale it.
        if size < 1e30 { size = size * 16.0 + digit } else { power += 4.0 }
    }
    Some(if size == 0.0 { 0.0 } else { size * 2f64.powi(power.clamp(-2000.0, 2000.0) as i32) })
}
