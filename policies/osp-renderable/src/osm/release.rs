//! What differs between releases of operating-system-manager.

use std::ops::Range;

use gotemplate::types::{ANY, DICT, LIST, STRING};
use gotemplate::{Dialect, Function, sprig};

/// Major, minor and patch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(u16, u16, u16);

const FIRST: Release = Release(1, 0, 0);
const NEVER: Release = Release(u16::MAX, 0, 0);

/// The fields that not every release has, and the releases that lack them.
const MISSING_FIELDS: &[(&str, Range<Release>)] = &[
    (".SlesConfig", Release(1, 2, 0)..NEVER),
    (".HostCACert", FIRST..Release(1, 5, 3)),
    (".CentOSConfig", Release(1, 6, 1)..NEVER),
    (".ImageGCHighThresholdPercent", FIRST..Release(1, 8, 0)),
    (".ImageGCLowThresholdPercent", FIRST..Release(1, 8, 0)),
    (".ImageMaximumGCAge", FIRST..Release(1, 8, 0)),
    (".ImageMinimumGCAge", FIRST..Release(1, 8, 0)),
    (".PauseImage", Release(1, 9, 0)..Release(1, 10, 0)),
];

/// The functions that operating-system-manager adds from v1.6.0. Its `toJson` has the same signature as sprig's.
static OWN_FUNCTIONS: &[Function] = &[
    Function::new("fromJson", &[&STRING], &DICT),
    Function::new("fromJsonArray", &[&STRING], &LIST),
    Function::new("fromToml", &[&STRING], &DICT),
    Function::new("fromYaml", &[&STRING], &DICT),
    Function::new("fromYamlArray", &[&STRING], &LIST),
    Function::new("toToml", &[&ANY], &STRING),
    Function::new("toYaml", &[&ANY], &STRING),
];

static SPRIG_ONLY: &[&[Function]] = &[sprig::FUNCTIONS];
static ALL_FUNCTIONS: &[&[Function]] = &[sprig::ADDED_IN_3_3, sprig::FUNCTIONS, OWN_FUNCTIONS];

impl Release {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.strip_prefix('v').unwrap_or(text);
        let mut parts = text.split('.').map(|part| {
            let is_number = part.len() <= 3 && part.bytes().all(|byte| byte.is_ascii_digit());
            if is_number { part.parse().ok() } else { None }
        });
        let release = Self(parts.next()??, parts.next()??, parts.next()??);
        (parts.next().is_none() && !text.starts_with('0')).then_some(release)
    }

    /// The dialect follows the Go version of the release. Only the changes in Go 1.23 and 1.24 matter.
    pub fn dialect(self) -> Dialect {
        if self < Self(1, 6, 0) {
            Dialect { go_minor_version: 22, functions: SPRIG_ONLY }
        } else {
            Dialect { go_minor_version: if self < Self(1, 8, 0) { 23 } else { 24 }, functions: ALL_FUNCTIONS }
        }
    }

    pub fn missing_fields(self) -> impl Iterator<Item = &'static str> {
        MISSING_FIELDS.iter().filter(move |(_, releases)| releases.contains(&self)).map(|(path, _)| *path)
    }
}
