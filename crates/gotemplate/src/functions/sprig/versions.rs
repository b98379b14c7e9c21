//! `semver` and `semverCompare`. Only the common forms of constraint are followed; the `semver` crate reads
//! Cargo's dialect, in which the same text means something else.

use crate::check::value::{Content, Shape};
use crate::fault::quote;
use crate::functions::{Folded, Function, Trouble, bad_value, known};
use crate::types::{ANY, BOOL, BYTES, INT, Kind, STRING, Type, UINT64};

pub static VERSION_POINTER: Type = Type::new("*semver.Version", Kind::Pointer(&VERSION));

static VERSION: Type = Type::structure("semver.Version", &[]).with_methods(&[
    Function::new("Compare", &[&VERSION_POINTER], &INT),
    Function::new("Equal", &[&VERSION_POINTER], &BOOL),
    Function::new("GreaterThan", &[&VERSION_POINTER], &BOOL),
    Function::new("GreaterThanEqual", &[&VERSION_POINTER], &BOOL),
    Function::new("IncMajor", &[], &VERSION),
    Function::new("IncMinor", &[], &VERSION),
    Function::new("IncPatch", &[], &VERSION),
    Function::new("LessThan", &[&VERSION_POINTER], &BOOL),
    Function::new("LessThanEqual", &[&VERSION_POINTER], &BOOL),
    Function::new("Major", &[], &UINT64),
    Function::new("MarshalJSON", &[], &BYTES),
    Function::new("MarshalText", &[], &BYTES),
    Function::new("Metadata", &[], &STRING),
    Function::new("Minor", &[], &UINT64),
    Function::new("Original", &[], &STRING),
    Function::new("Patch", &[], &UINT64),
    Function::new("Prerelease", &[], &STRING),
    Function::new("Scan", &[&ANY], &ANY),
    Function::new("SetMetadata", &[&STRING], &VERSION),
    Function::new("SetPrerelease", &[&STRING], &VERSION),
    Function::new("String", &[], &STRING),
    Function::new("UnmarshalJSON", &[&BYTES], &ANY),
    Function::new("UnmarshalText", &[&BYTES], &ANY),
    Function::new("Value", &[], &ANY),
]);

pub fn parse(shapes: &[&Shape]) -> Folded {
    expect_version(shapes)?;
    known(Shape::new(&VERSION_POINTER, Content::NonZero))
}

pub fn compare(shapes: &[&Shape]) -> Folded {
    expect_version(shapes)?;
    let [constraint, version] = shapes else { return Ok(None) };
    if let Some(text) = constraint.as_text().filter(|text| !may_be_constraint(text)) {
        return bad_value(format!("{} is not a version constraint", quote(text)));
    }
    let answer = constraint.as_text().zip(version.as_text());
    let answer = answer.and_then(|(constraint, version)| admits(constraint, numbers(version)?.0));
    Ok(answer.map(|answer| Shape::bool(answer).into()))
}

/// Whether a release meets a constraint. `None` for a form that is not followed.
pub fn admits(constraint: &str, release: [u32; 3]) -> Option<bool> {
    if !constraint.contains('|') {
        return satisfies_all(release, constraint);
    }
    constraint.split("||").try_fold(false, |any, all| Some(any | satisfies_all(release, all)?))
}

pub fn may_be_constraint(text: &str) -> bool {
    text.split("||").all(may_be_comparisons)
}

pub fn may_be_version(text: &str) -> bool {
    text.strip_prefix('v').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit())
}

/// This mainly catches a constraint and a version that are passed in the wrong order.
fn expect_version(shapes: &[&Shape]) -> Result<(), Trouble> {
    match shapes.last().and_then(|shape| shape.as_text()) {
        Some(text) if !may_be_version(text) => bad_value(format!("{} is not a version", quote(text))),
        _ => Ok(()),
    }
}

/// Whether some release of Go's semver package may accept the text as a list of comparisons that must all hold. The
/// package has no `==` or `&&`.
fn may_be_comparisons(text: &str) -> bool {
    const OPERATORS: [&str; 11] = ["!=", ">=", "=>", "<=", "=<", "~>", "=", ">", "<", "~", "^"];
    let is_number = |it: char| it.is_ascii_digit() || "xX*|".contains(it);
    let is_label = |it: char| it.is_ascii_alphanumeric() || "-.".contains(it);
    let mut rest = text.trim_ascii_start();
    loop {
        rest = OPERATORS
            .iter()
            .find_map(|operator| rest.strip_prefix(operator))
            .unwrap_or(rest)
            .trim_ascii_start();
        rest = rest.strip_prefix('v').unwrap_or(rest);
        for part in 0..3 {
            let Some(number) = (if part == 0 { Some(rest) } else { rest.strip_prefix('.') }) else { break };
            if !number.starts_with(is_number) {
                return false;
            }
            rest = number.trim_start_matches(is_number);
        }
        for mark in ['-', '+'] {
            rest = rest.strip_prefix(mark).map_or(rest, |label| label.trim_start_matches(is_label));
        }
        // A hyphen makes a range.
        rest = rest.trim_ascii_start();
        rest = rest.strip_prefix([',', '-']).unwrap_or(rest).trim_ascii_start();
        if rest.is_empty() {
            return true;
        }
    }
}

/// Major, minor and patch, and how many of them are written.
pub fn numbers(text: &str) -> Option<([u32; 3], usize)> {
    let (mut numbers, mut last) = ([0u32; 3], 0);
    let mut has_digit = false;
    for byte in text.strip_prefix('v').unwrap_or(text).bytes() {
        let number = numbers.get_mut(last)?;
        match byte {
            b'0'..=b'9' => *number = number.checked_mul(10)?.checked_add(u32::from(byte - b'0'))?,
            b'.' if has_digit => last += 1,
            _ => return None,
        }
        has_digit = byte != b'.';
    }
    has_digit.then_some((numbers, last + 1))
}

fn satisfies_all(version: [u32; 3], constraints: &str) -> Option<bool> {
    let mut rest = constraints.trim_ascii();
    let mut holds = true;
    loop {
        let (operator, after) =
            rest.split_at_checked(rest.find(|c: char| c == 'v' || c.is_ascii_digit())?)?;
        let (bound, after) = after.split_at_checked(after.find([' ', ',']).unwrap_or(after.len()))?;
        holds &= satisfies(version, operator.trim_ascii(), bound)?;
        rest = after.trim_start_matches([' ', ',']);
        if rest.is_empty() {
            return Some(holds);
        }
    }
}

fn satisfies(version: [u32; 3], operator: &str, bound: &str) -> Option<bool> {
    // `-0` lets pre-releases in. With these two operators it changes nothing for a release.
    let bound =
        if matches!(operator, ">=" | "<") { bound.strip_suffix("-0").unwrap_or(bound) } else { bound };
    let (bound, written) =
        numbers(bound.strip_suffix(".x").unwrap_or(bound)).filter(|([major, ..], _)| *major > 0)?;
    let order = |parts: usize| version.get(..parts).cmp(&bound.get(..parts));
    Some(match operator {
        "" | "=" => order(written).is_eq(),
        "!=" => order(written).is_ne(),
        ">" => order(written).is_gt(),
        ">=" => order(written).is_ge(),
        "<" => order(written).is_lt(),
        "<=" => order(written).is_le(),
        "~" => order(written).is_ge() && order(written.min(2)).is_eq(),
        "^" => order(written).is_ge() && order(1).is_eq(),
        _ => return None,
    })
}
