//! Go's string and character literals. The lexer has made sure of the quotes at both ends.

use std::borrow::Cow;
use std::str::Chars;

pub enum Unquoted<'s> {
    Text(Cow<'s, str>),
    /// Escapes such as `\xff` can make a string that is not UTF-8.
    Bytes(Vec<u8>),
}

enum Unit {
    Character(char),
    Byte(u8),
}

/// `None` for a bad escape.
pub fn string(literal: &str) -> Option<Unquoted<'_>> {
    let inside = inside(literal)?;
    if literal.starts_with('`') {
        let text = if inside.contains('\r') {
            inside.chars().filter(|&c| c != '\r').collect()
        } else {
            inside.into()
        };
        return Some(Unquoted::Text(text));
    }
    if !inside.contains('\\') {
        return Some(Unquoted::Text(inside.into()));
    }
    let mut bytes = Vec::with_capacity(inside.len());
    let mut chars = inside.chars();
    while !chars.as_str().is_empty() {
        match unit(&mut chars, '"')? {
            Unit::Character(c) => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            Unit::Byte(byte) => bytes.push(byte),
        }
    }
    Some(match String::from_utf8(bytes) {
        Ok(text) => Unquoted::Text(text.into()),
        Err(error) => Unquoted::Bytes(error.into_bytes()),
    })
}

/// `None` unless the literal holds just one character.
pub fn character(literal: &str) -> Option<u32> {
    let mut chars = inside(literal)?.chars();
    let code = match unit(&mut chars, '\'')? {
        Unit::Character(c) => c.into(),
        Unit::Byte(byte) => byte.into(),
    };
    chars.as_str().is_empty().then_some(code)
}

fn inside(literal: &str) -> Option<&str> {
    literal.get(1..literal.len().checked_sub(1)?)
}

fn unit(chars: &mut Chars<'_>, mark: char) -> Option<Unit> {
    let first = chars.next()?;
    if first != '\\' {
        return Some(Unit::Character(first));
    }
    let escape = chars.next()?;
    let mut number = |start: u32, digits: usize, radix: u32| {
        (0..digits).try_fold(start, |value, _| Some(value * radix + chars.next()?.to_digit(radix)?))
    };
    Some(match escape {
        'a' => Unit::Byte(7),
        'b' => Unit::Byte(8),
        't' => Unit::Byte(9),
        'n' => Unit::Byte(10),
        'v' => Unit::Byte(11),
        'f' => Unit::Byte(12),
        'r' => Unit::Byte(13),
        'x' => Unit::Byte(number(0, 2, 16)?.try_into().ok()?),
        '0'..='7' => Unit::Byte(number(escape.to_digit(8)?, 2, 8)?.try_into().ok()?),
        'u' => Unit::Character(char::from_u32(number(0, 4, 16)?)?),
        'U' => Unit::Character(char::from_u32(number(0, 8, 16)?)?),
        _ if escape == '\\' || escape == mark => Unit::Character(escape),
        _ => return None,
    })
}
