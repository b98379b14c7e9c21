//! How a policy sees the rest of the cluster.

use std::fmt;

use crate::Read;
use crate::json::Json;
use crate::object::scalar_text;

/// Unknown is not absent: only `Absent` says that there is no such object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Found(T),
    Absent,
    /// The kind is not installed, or the operator has not granted it.
    Unavailable,
    Failed(Failure),
}

/// Why a look-up failed. It holds no text, so nothing of an object can leave through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    /// The API server's HTTP status.
    Status(u16),
    NoConnection,
    NoCapability,
    NoDefinitions,
    UnknownVersions,
    TooManyGets,
    Other,
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Status(403) => "RBAC forbids it",
            Self::Status(status) => return write!(formatter, "the API server answered {status}"),
            Self::NoConnection => "there is no connection to a cluster",
            Self::NoCapability => "the host capability is not granted",
            Self::NoDefinitions => {
                "the CustomResourceDefinitions, which say what is served, cannot be listed"
            }
            Self::UnknownVersions => "it is served only in versions that this release does not know",
            Self::TooManyGets => "the request needs more live look-ups than one may make",
            Self::Other => "no usable reply came",
        })
    }
}

impl<T> Answer<T> {
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn is_failed(&self) -> bool {
        matches!(self, Self::Failed(_))
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Answer<U> {
        self.and_then(|value| Answer::Found(convert(value)))
    }

    pub fn and_then<U>(self, next: impl FnOnce(T) -> Answer<U>) -> Answer<U> {
        match self {
            Self::Found(value) => next(value),
            Self::Absent => Answer::Absent,
            Self::Unavailable => Answer::Unavailable,
            Self::Failed(reason) => Answer::Failed(reason),
        }
    }
}

/// The objects that exist. A module asks the policy server; the CLI asks an [`crate::Index`].
pub trait Cluster {
    /// One object as it is now, past any cache. The namespace is empty for a cluster-scoped kind.
    fn get(&self, read: &'static Read, namespace: &str, name: &str) -> Answer<Json<'_>>;

    /// The objects that the query matches, in any order. They may lag behind the cluster.
    fn list(&self, query: &Query<'_>) -> Answer<Vec<Json<'_>>>;
}

/// A value by which objects can be found without reading each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// A path such as `spec.clusterName`.
    Field(&'static str),
    /// The `name` in the map at a path such as `spec.infrastructureRef`.
    Reference(&'static str),
    Label(&'static str),
    Annotation(&'static str),
}

impl Key {
    pub const NAME: Self = Self::Field("metadata.name");

    pub(crate) fn of(self, object: Json<'_>) -> Option<&str> {
        match self {
            Self::Field(path) => object.at(path).as_str(),
            Self::Reference(path) => object.at(path).get("name").as_str(),
            Self::Label(key) => scalar_text(object.at("metadata.labels").get(key)),
            Self::Annotation(key) => scalar_text(object.at("metadata.annotations").get(key)),
        }
    }
}

/// Objects of one kind. The narrower the query, the less the CLI has to read for each object it judges.
#[derive(Clone, Copy)]
pub struct Query<'q> {
    pub read: &'static Read,
    pub namespace: Option<&'q str>,
    pub having: Option<(Key, &'q str)>,
}

impl<'q> Query<'q> {
    pub fn all(read: &'static Read) -> Self {
        Self { read, namespace: None, having: None }
    }

    pub fn in_namespace(self, namespace: &'q str) -> Self {
        Self { namespace: Some(namespace), ..self }
    }

    pub fn having(self, key: Key, value: &'q str) -> Self {
        Self { having: Some((key, value)), ..self }
    }

    pub fn matches(&self, object: Json<'_>) -> bool {
        self.namespace.is_none_or(|wanted| namespace_of(object) == wanted)
            && self.having.is_none_or(|(key, wanted)| key.of(object) == Some(wanted))
    }
}

pub(crate) fn namespace_of(object: Json<'_>) -> &str {
    object.get("metadata").get("namespace").as_str().unwrap_or_default()
}
