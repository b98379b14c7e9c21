//! `semver`, `semverCompare` and a version's methods, for the inputs on which all releases of the library agree.

use std::fmt;

use super::{Answer, bad_value};
use crate::exact::Datum;
use crate::functions::sprig::versions::{admits, may_be_constraint, may_be_version, numbers};
use crate::types::{INT, UINT64};

pub struct Version<'t> {
    release: [u32; 3],
    prerelease: &'t str,
    metadata: &'t str,
}

impl<'t> Version<'t> {
    pub fn parse(text: &'t str) -> Option<Self> {
        let split = |text: &'t str, mark| match text.split_once(mark) {
            Some((before, label)) => label.split('.').all(is_plain).then_some((before, label)),
            None => Some((text, "")),
        };
        let (rest, metadata) = split(text, '+')?;
        let (release, prerelease) = split(rest, '-')?;
        let is_canonical = release.trim_start_matches('v').split('.').all(is_plain);
        if !is_canonical {
            return None;
        }
        Some(Self { release: numbers(release)?.0, prerelease, metadata })
    }
}

/// The library's releases disagree on a number with a leading zero.
fn is_plain(part: &str) -> bool {
    let has_leading_zero =
        part.len() > 1 && part.starts_with('0') && part.bytes().all(|it| it.is_ascii_digit());
    !part.is_empty() && !has_leading_zero && part.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
}

impl fmt::Display for Version<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch] = self.release;
        write!(out, "{major}.{minor}.{patch}")?;
        let mut labels =
            [("-", self.prerelease), ("+", self.metadata)].into_iter().filter(|(_, it)| !it.is_empty());
        labels.try_for_each(|(mark, label)| write!(out, "{mark}{label}"))
    }
}

/// `semver` takes only a version, and `semverCompare` takes a constraint and then a version.
pub fn apply(values: &[Datum]) -> Answer {
    let Some(text) = values.last().and_then(Datum::known_text) else { return Ok(None) };
    if !may_be_version(text) {
        return bad_value("what it is given is not a version");
    }
    let [constraint, _] = values else {
        return Ok(Version::parse(text).map(|_| Datum::Version(text.into())));
    };
    let Some(constraint) = constraint.known_text() else { return Ok(None) };
    if !may_be_constraint(constraint) {
        return bad_value("its first argument is not a version constraint");
    }
    let answer = Version::parse(text).and_then(|version| {
        let answer = admits(constraint, version.release)?;
        // A pre-release satisfies only a constraint that names a pre-release, or one that excludes a version.
        if version.prerelease.is_empty() {
            Some(answer)
        } else {
            (!constraint.contains(['-', '!'])).then_some(false)
        }
    });
    Ok(answer.map(Datum::Bool))
}

pub fn method(owner: &Datum, name: &str, values: &[Datum]) -> Option<Datum> {
    let Datum::Version(text) = owner else { return None };
    let version = Version::parse(text)?;
    let number = |part: usize| Some(Datum::Int((*version.release.get(part)?).into(), &UINT64));
    if let [Datum::Version(other)] = values {
        let other = Version::parse(other).filter(|other| other.prerelease == version.prerelease)?;
        let order = version.release.cmp(&other.release);
        return match name {
            "Compare" => Some(Datum::Int(order as i64, &INT)),
            "Equal" => Some(Datum::Bool(order.is_eq())),
            "LessThan" => Some(Datum::Bool(order.is_lt())),
            "GreaterThan" => Some(Datum::Bool(order.is_gt())),
            _ => None,
        };
    }
    match name {
        "Major" => number(0),
        "Minor" => number(1),
        "Patch" => number(2),
        "Prerelease" => Some(Datum::text(version.prerelease)),
        "Metadata" => Some(Datum::text(version.metadata)),
        "Original" => Some(Datum::Text(text.clone())),
        "String" => Some(Datum::text(&version.to_string())),
        _ => None,
    }
}
