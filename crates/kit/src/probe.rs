//! What `bulkhead doctor` and a module say to each other.
//!
//! A probe is a dry run of creating a PodTemplate, a kind that every cluster has and no policy judges. Its answer
//! comes as warnings, since those alone reach the requester in both modes.

use std::fmt;

use crate::{Failure, Group, Kind};

pub const KIND: Kind = Group::built_in("").kind("PodTemplate", "podtemplates");

/// A probe with this label is a ping: the module answers it without making any look-up.
pub const PING_LABEL: &str = "bulkhead/ping";

const PREFIX: &str = "bulkhead probe: ";

/// One line of the answer. A resource is as [`Kind::resource_name`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact<'a> {
    Answered {
        version: &'a str,
    },
    Unreadable {
        resource: &'a str,
        cause: Cause,
    },
    /// The policy server's cluster-wide list is ready, and has this many objects.
    Listed {
        resource: &'a str,
        count: usize,
    },
}

/// Why a resource cannot be read, as far as that changes the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Forbidden,
    UnknownVersions,
    NoConversion,
    Other,
}

impl Cause {
    const ALL: [Self; 4] = [Self::Forbidden, Self::UnknownVersions, Self::NoConversion, Self::Other];

    fn name(self) -> &'static str {
        match self {
            Self::Forbidden => "forbidden",
            Self::UnknownVersions => "unknown-versions",
            Self::NoConversion => "no-conversion",
            Self::Other => "failed",
        }
    }
}

impl From<Failure> for Cause {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Status(401 | 403) | Failure::NoCapability | Failure::NoDefinitions => Self::Forbidden,
            Failure::UnknownVersions => Self::UnknownVersions,
            Failure::NoConversion => Self::NoConversion,
            Failure::Status(_) | Failure::NoConnection | Failure::TooManyGets | Failure::Other => Self::Other,
        }
    }
}

impl<'a> Fact<'a> {
    /// Returns `None` for a warning that is not part of a probe's answer.
    pub fn parse(warning: &'a str) -> Option<Self> {
        let (first, second) = warning.strip_prefix(PREFIX)?.split_once(' ')?;
        if first == "version" {
            return Some(Self::Answered { version: second });
        }
        match Cause::ALL.into_iter().find(|cause| cause.name() == second) {
            Some(cause) => Some(Self::Unreadable { resource: first, cause }),
            None => Some(Self::Listed { resource: first, count: second.parse().ok()? }),
        }
    }
}

impl fmt::Display for Fact<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answered { version } => write!(formatter, "{PREFIX}version {version}"),
            Self::Unreadable { resource, cause } => write!(formatter, "{PREFIX}{resource} {}", cause.name()),
            Self::Listed { resource, count } => write!(formatter, "{PREFIX}{resource} {count}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fact_reads_back_and_nothing_else_does() {
        let resource = "clusters.cluster.x-k8s.io";
        let unreadable = Cause::ALL.map(|cause| Fact::Unreadable { resource, cause });
        for fact in unreadable
            .into_iter()
            .chain([Fact::Answered { version: "1.2.3" }, Fact::Listed { resource, count: 7 }])
        {
            assert_eq!(Fact::parse(&fact.to_string()), Some(fact));
        }
        assert_eq!(Fact::parse("would violate PodSecurity"), None);
    }
}
