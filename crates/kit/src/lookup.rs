//! How a policy sees the rest of the cluster.

use std::fmt;
use std::rc::Rc;

use crate::json::Json;
use crate::object::ObjectId;
use crate::object::scalar_text;
use crate::{Kind, Read};

/// The result of a look-up. Only `Absent` means that the object does not exist; after a failure that is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Found(T),
    Absent,
    /// The kind is not installed, or the operator has not granted it.
    Unavailable,
    Failed(Failure),
}

/// Why a look-up failed. It holds no text, so it cannot leak an object's contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    /// The API server's HTTP status.
    Status(u16),
    NoConnection,
    NoCapability,
    NoDefinitions,
    UnknownVersions,
    /// Reading the kind may take a conversion webhook that is not known to be up.
    NoConversion,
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
            Self::NoConversion => "it may need its conversion webhook, which is not known to be up",
            Self::TooManyGets => "the request needs more live look-ups than one may make",
            Self::Other => "no usable reply came",
        })
    }
}

impl Failure {
    pub(crate) fn remedy(self) -> &'static str {
        match self {
            Self::Status(401 | 403) | Self::NoCapability | Self::NoDefinitions => "see the policy's access",
            Self::UnknownVersions => "upgrade bulkhead to run them",
            Self::NoConversion => {
                "see that the webhook's Service has a ready endpoint, or migrate the kind to one stored version"
            }
            Self::TooManyGets => "refer to fewer objects to run them",
            Self::Status(_) | Self::NoConnection | Self::Other => "see whether the API server can be reached",
        }
    }
}

impl<T> Answer<T> {
    pub fn as_ref(&self) -> Answer<&T> {
        match self {
            Self::Found(value) => Answer::Found(value),
            Self::Absent => Answer::Absent,
            Self::Unavailable => Answer::Unavailable,
            Self::Failed(reason) => Answer::Failed(*reason),
        }
    }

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

/// Objects in order of namespace and name. The list is shared, so that a query does not copy it.
pub type Matches<'a> = Rc<Vec<Json<'a>>>;

/// The objects that exist. A module asks the policy server; the CLI asks an [`crate::Index`].
pub trait Cluster {
    /// One object as it is now, past any cache. The namespace is empty for a cluster-scoped kind.
    fn get(&self, read: &Read, namespace: &str, name: &str) -> Answer<Json<'_>>;

    /// See [`crate::Review::convert`].
    fn get_in_version(&self, _read: &Read, _version: &str, _name: (&str, &str)) -> Answer<Json<'_>> {
        Answer::Unavailable
    }

    /// The objects that the query matches. They may lag behind the cluster.
    fn list(&self, query: &Query<'_>) -> Answer<Matches<'_>>;

    /// Whether [`Cluster::list`] would find any.
    fn has_any(&self, query: &Query<'_>) -> Answer<bool> {
        self.list(query).map(|matches| !matches.is_empty())
    }

    /// See [`crate::Review::may_have_kind`].
    fn may_have_kind(&self, _kind: &Kind) -> bool {
        true
    }

    /// See [`crate::Review::expect_many_kinds`].
    fn expect_many_kinds(&self) {}

    /// Whether the command line knows a manifest's status, because the manifest is new or a cluster was read.
    fn knows_status(&self, _object: &ObjectId) -> bool {
        false
    }
}

/// A value by which objects can be found without reading each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A path such as `spec.clusterName`.
    Field(&'static str),
    /// The `name` in the map at a path such as `spec.infrastructureRef`.
    Reference(&'static str),
    /// Finds an object both by the namespace at this path and by its own namespace.
    NamespaceAtOrOwn(&'static str),
    Label(&'static str),
    Annotation(&'static str),
    Derived(&'static DerivedKey),
}

/// For values that no single path leads to. An object is found by each of them.
#[derive(Debug)]
pub struct DerivedKey {
    /// A name that is unique among the keys of one kind.
    pub name: &'static str,
    pub values: for<'j> fn(Json<'j>) -> Vec<&'j str>,
}

impl PartialEq for DerivedKey {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for DerivedKey {}

impl Key {
    pub const NAME: Self = Self::Field("metadata.name");

    pub(crate) fn for_each_value<'j>(self, object: Json<'j>, act: &mut dyn FnMut(&'j str)) {
        let value = match self {
            Self::Field(path) => object.at(path).as_str(),
            Self::Reference(path) => object.at(path).get("name").as_str(),
            Self::NamespaceAtOrOwn(path) => {
                let own = object.at("metadata.namespace").as_str();
                own.into_iter().for_each(&mut *act);
                object.at(path).as_str()
            }
            Self::Label(key) => scalar_text(object.at("metadata.labels").get(key)),
            Self::Annotation(key) => scalar_text(object.at("metadata.annotations").get(key)),
            Self::Derived(key) => return (key.values)(object).into_iter().for_each(act),
        };
        value.into_iter().for_each(act);
    }
}

/// Objects of one kind. The narrower the query, the less there is to read for each object that is judged.
#[derive(Clone, Copy)]
pub struct Query<'q> {
    pub read: &'q Read,
    pub namespace: Option<&'q str>,
    /// A module searches a reply's bytes for this value, so it must stand in the object as a whole string.
    pub having: Option<(Key, &'q str)>,
    /// A second condition, whose value need not appear literally in the object.
    pub also_having: Option<(Key, &'q str)>,
}

impl<'q> Query<'q> {
    pub fn all(read: &'q Read) -> Self {
        Self { read, namespace: None, having: None, also_having: None }
    }

    pub fn in_namespace(self, namespace: &'q str) -> Self {
        Self { namespace: Some(namespace), ..self }
    }

    pub fn having(self, key: Key, value: &'q str) -> Self {
        Self { having: Some((key, value)), ..self }
    }

    pub fn also_having(self, key: Key, value: &'q str) -> Self {
        Self { also_having: Some((key, value)), ..self }
    }

    pub fn matches(&self, object: Json<'_>) -> bool {
        let has = |(key, wanted): (Key, &str)| {
            let mut is_found = false;
            key.for_each_value(object, &mut |value| is_found |= value == wanted);
            is_found
        };
        self.namespace.is_none_or(|wanted| full_name(object).0 == wanted)
            && self.having.is_none_or(has)
            && self.also_having.is_none_or(has)
    }
}

/// An object's namespace and name.
pub fn full_name(object: Json<'_>) -> (&str, &str) {
    let metadata = object.get("metadata");
    let text = |key| metadata.get(key).as_str().unwrap_or_default();
    (text("namespace"), text("name"))
}
