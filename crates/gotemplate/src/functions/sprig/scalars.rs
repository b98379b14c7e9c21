//! Sprig's functions on strings and integers, where their arguments are known.

use crate::check::value::{Content, MAX_ITEMS, Shape};
use crate::functions::{Folded, Trouble, bad_value, known};
use crate::types::{INT, INT64, STRING, STRING_MAP, STRINGS, Type};

/// A result that may be longer than this is treated as unknown.
const MAX_LENGTH: usize = 16 * 1024;

fn texts<'s, const N: usize>(shapes: &[&'s Shape]) -> Option<[&'s str; N]> {
    shapes.iter().map(|shape| shape.as_text()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn plain_text(shape: &Shape) -> Option<&str> {
    shape.as_printed().and(shape.as_text())
}

fn text(result: Option<impl AsRef<str>>) -> Folded {
    Ok(result.map(|result| Shape::text(result.as_ref()).into()))
}

fn truth(result: Option<bool>) -> Folded {
    Ok(result.map(|result| Shape::bool(result).into()))
}

/// Gives the result of a function that returns an empty string only for an empty argument.
fn text_or_set(shapes: &[&Shape], result: Option<impl AsRef<str>>) -> Folded {
    match shapes {
        [shape] if result.is_none() && shape.ty.is(&STRING) && shape.truth() == Some(true) => {
            known(Shape::new(&STRING, Content::NonZero))
        }
        _ => text(result),
    }
}

pub fn to_string(shapes: &[&Shape]) -> Folded {
    text_or_set(shapes, shapes.first().and_then(|shape| plain_text(shape)))
}

pub fn upper(shapes: &[&Shape]) -> Folded {
    text_or_set(shapes, texts(shapes).and_then(|[text]| text.is_ascii().then(|| text.to_ascii_uppercase())))
}

pub fn lower(shapes: &[&Shape]) -> Folded {
    text_or_set(shapes, texts(shapes).and_then(|[text]| text.is_ascii().then(|| text.to_ascii_lowercase())))
}

pub fn trim(shapes: &[&Shape]) -> Folded {
    text(texts(shapes).map(|[text]| text.trim()))
}

pub fn trim_prefix(shapes: &[&Shape]) -> Folded {
    text(texts(shapes).map(|[prefix, text]| text.strip_prefix(prefix).unwrap_or(text)))
}

pub fn trim_suffix(shapes: &[&Shape]) -> Folded {
    text(texts(shapes).map(|[suffix, text]| text.strip_suffix(suffix).unwrap_or(text)))
}

pub fn has_prefix(shapes: &[&Shape]) -> Folded {
    truth(texts(shapes).map(|[prefix, text]| text.starts_with(prefix)))
}

pub fn has_suffix(shapes: &[&Shape]) -> Folded {
    truth(texts(shapes).map(|[suffix, text]| text.ends_with(suffix)))
}

pub fn contains(shapes: &[&Shape]) -> Folded {
    truth(texts(shapes).map(|[part, text]| text.contains(part)))
}

pub fn replace(shapes: &[&Shape]) -> Folded {
    let is_short = |[_, new, text]: &[&str; 3]| (text.len() + 1).saturating_mul(new.len()) <= MAX_LENGTH;
    text(texts(shapes).filter(is_short).map(|[old, new, text]| text.replace(old, new)))
}

pub fn quote(shapes: &[&Shape]) -> Folded {
    let is_plain = |text: &&str| text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    let [shape] = shapes else { return Ok(None) };
    let escaped =
        plain_text(shape).filter(is_plain).map(|text| text.replace('\\', "\\\\").replace('"', "\\\""));
    text(escaped.map(|text| format!("\"{text}\"")))
}

pub fn squote(shapes: &[&Shape]) -> Folded {
    let [shape] = shapes else { return Ok(None) };
    text(plain_text(shape).map(|text| format!("'{text}'")))
}

/// The count and the text of `repeat` and `indent`, if the result is short.
fn counted<'s>(shapes: &[&'s Shape]) -> Result<Option<(usize, &'s str)>, Trouble> {
    let [count, text] = shapes else { return Ok(None) };
    if let Some(..0) = count.as_int() {
        return bad_value("the count cannot be negative".to_owned());
    }
    let both = count.as_int().and_then(|count| usize::try_from(count).ok()).zip(text.as_text());
    Ok(both.filter(|(count, text)| count.saturating_mul(text.len() + 1) <= MAX_LENGTH))
}

fn indented((width, text): (usize, &str)) -> String {
    let margin = " ".repeat(width);
    [margin.as_str(), &text.replace('\n', &["\n", &margin].concat())].concat()
}

pub fn repeat(shapes: &[&Shape]) -> Folded {
    text(counted(shapes)?.map(|(count, text)| text.repeat(count)))
}

pub fn indent(shapes: &[&Shape]) -> Folded {
    text(counted(shapes)?.map(indented))
}

pub fn nindent(shapes: &[&Shape]) -> Folded {
    text(counted(shapes)?.map(|arguments| format!("\n{}", indented(arguments))))
}

pub fn split_list(shapes: &[&Shape]) -> Folded {
    let [separator, subject] = shapes else { return Ok(None) };
    let Some(separator) = separator.as_text().filter(|separator| !separator.is_empty()) else {
        return Ok(None);
    };
    let parts = subject.as_text().map(|text| text.split(separator).take(MAX_ITEMS + 1));
    known(match parts {
        Some(parts) => {
            Shape::items(&STRINGS, Vec::new(), parts.map(|part| Shape::text(part).into()).collect())
        }
        None => Shape::new(&STRINGS, Content::NonZero),
    })
}

/// There is always a first part, unless the separator is empty.
pub fn split(shapes: &[&Shape]) -> Folded {
    let has_parts = shapes.first().is_some_and(|separator| separator.truth() == Some(true));
    Ok(has_parts.then(|| Shape::new(&STRING_MAP, Content::NonZero).into()))
}

fn arithmetic(shapes: &[&Shape], ty: &'static Type, operation: fn(i64, i64) -> Option<i64>) -> Folded {
    // Sprig reads a named integer type, such as a duration, as 0.
    let mut numbers =
        shapes.iter().map(|shape| if shape.ty.methods.is_empty() { shape.as_int() } else { None });
    let first = numbers.next().flatten();
    let result = first.and_then(|first| numbers.try_fold(first, |so_far, number| operation(so_far, number?)));
    Ok(result.map(|result| Shape::new(ty, Content::Int(result)).into()))
}

pub fn int(shapes: &[&Shape]) -> Folded {
    arithmetic(shapes, &INT, i64::checked_add)
}

pub fn add(shapes: &[&Shape]) -> Folded {
    arithmetic(shapes, &INT64, i64::checked_add)
}

pub fn add1(shapes: &[&Shape]) -> Folded {
    add(&[shapes, &[&Shape::int(1)]].concat())
}

pub fn sub(shapes: &[&Shape]) -> Folded {
    arithmetic(shapes, &INT64, i64::checked_sub)
}

pub fn mul(shapes: &[&Shape]) -> Folded {
    arithmetic(shapes, &INT64, i64::checked_mul)
}

pub fn div(shapes: &[&Shape]) -> Folded {
    divide(shapes, i64::checked_div)
}

pub fn modulo(shapes: &[&Shape]) -> Folded {
    divide(shapes, i64::checked_rem)
}

fn divide(shapes: &[&Shape], operation: fn(i64, i64) -> Option<i64>) -> Folded {
    if shapes.last().and_then(|divisor| divisor.as_int()) == Some(0) {
        return bad_value("the divisor is zero".to_owned());
    }
    arithmetic(shapes, &INT64, operation)
}
