//! What a scalar without quotes means to kubectl and Cluster API. Their parser, go-yaml v2, follows YAML 1.1, so
//! `yes` is true and `0644` is 420. Timestamps stay strings.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Null,
    Bool(bool),
    /// An integer. Go writes a whole number without a fraction, so `3.0` counts as one too.
    Integer(i64),
    /// An integer that is too large for [`Scalar::Integer`].
    Large(u64),
    Float(f64),
    /// JSON has no infinite or undefined numbers, so Go fails to convert one.
    NotFinite,
    Text,
}

impl Scalar {
    pub fn of(text: &str) -> Self {
        match text {
            "" | "~" | "null" | "Null" | "NULL" => Self::Null,
            "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
                Self::Bool(true)
            }
            "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
                Self::Bool(false)
            }
            _ if !text.starts_with(|first| matches!(first, '0'..='9' | '+' | '-' | '.')) => Self::Text,
            ".nan" | ".NaN" | ".NAN" => Self::NotFinite,
            _ if matches!(unsigned(text), ".inf" | ".Inf" | ".INF") => Self::NotFinite,
            // go-yaml passes a number that starts with a dot straight to `strconv.ParseFloat`, without dropping
            // underscores.
            _ if text.starts_with('.') && has_stray_underscore(text) => Self::Text,
            _ => {
                let digits = if text.contains('_') { Cow::Owned(text.replace('_', "")) } else { text.into() };
                integer(&digits).or_else(|| float(&digits)).unwrap_or(Self::Text)
            }
        }
    }
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

/// Whether an underscore stands anywhere but between two digits.
fn has_stray_underscore(text: &str) -> bool {
    let is_stray = |bytes: &[u8]| matches!(bytes, [before, b'_', after] if !before.is_ascii_digit() || !after.is_ascii_digit());
    text.ends_with('_') || text.as_bytes().windows(3).any(is_stray)
}

fn integer(text: &str) -> Option<Scalar> {
    let (radix, prefix_length) = match unsigned(text).as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'o' | b'O', ..] => (8, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        [b'0', ..] => (8, 0),
        _ => (10, 0),
    };
    let digits = unsigned(text).get(prefix_length..).filter(|digits| !digits.starts_with('+'))?;
    let size = u64::from_str_radix(digits, radix).ok()?;
    if text.starts_with('-') {
        0_i64.checked_sub_unsigned(size).map(Scalar::Integer)
    } else {
        Some(i64::try_from(size).map_or(Scalar::Large(size), Scalar::Integer))
    }
}

fn float(text: &str) -> Option<Scalar> {
    let value = text.parse().ok().filter(|value: &f64| value.is_finite())?;
    let whole = value as i64;
    Some(if whole as f64 == value && whole != i64::MAX {
        Scalar::Integer(whole)
    } else {
        Scalar::Float(value)
    })
}

#[cfg(test)]
mod tests {
    use super::Scalar::{self, Bool, Float, Integer, Large, NotFinite, Null, Text};

    #[test]
    fn scalars_are_go_yaml_s() {
        let table: [(Scalar, &[&str]); 10] = [
            (Null, &["", "~", "NULL"]),
            (Bool(true), &["y", "On", "TRUE"]),
            (Integer(0), &["0", "-0", "00", "0.0"]),
            (Integer(420), &["0644", "0o644", "0X1a4", "+4_20", "420.0", "4.2e2"]),
            (Integer(89), &["089"]),
            (Integer(i64::MIN), &["-9223372036854775808"]),
            (Large(u64::MAX), &["18446744073709551615"]),
            (Float(0.55), &[".55", ".5_5", "+._55"]),
            (NotFinite, &[".nan", ".inf", "-.Inf", "+.INF"]),
            (Text, &["yEs", "-", "+.nan", "-inf", "._5", ".5_", "0x", "0x+1", "1e999", "1:30", "2001-01-01"]),
        ];
        for (expected, texts) in table {
            for text in texts {
                assert_eq!(Scalar::of(text), expected, "{text}");
            }
        }
    }
}
