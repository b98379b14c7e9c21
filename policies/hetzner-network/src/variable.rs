//! machine-controller's "config variables": a value given in place, or kept in a Secret or ConfigMap.

use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};
use kit::json::Type;
use kit::text::quoted;
use kit::{Answer, Fault, Field, Object, ObjectId, Read, Review, SECRET};
use shapes::holders::{self, Tool};
use shapes::kubermatic::KeyReference;
use shapes::same_commit;

use crate::{CONFIG_MAPS, SECRETS};

/// The sources of a value, in order of precedence.
const SOURCES: [(&str, &Read); 2] = [("secretKeyRef", &SECRETS), ("configMapKeyRef", &CONFIG_MAPS)];

pub enum Variable<'a> {
    InPlace(Field<'a>),
    Kept(Source<'a>),
}

impl<'a> Variable<'a> {
    pub fn read(field: Field<'a>) -> Self {
        if field.json().value_type() != Type::Map {
            return Self::InPlace(field);
        }
        let mut sources = SOURCES
            .iter()
            .map(|&(key, read)| Source { read, at: KeyReference::read(field.at_ignoring_case(key)) });
        match sources.find(|source| source.at.missing().is_empty()) {
            Some(source) => Self::Kept(source),
            None => Self::InPlace(field.at_ignoring_case("value")),
        }
    }
}

/// The reference that was begun in this field but not finished, and what it lacks.
pub fn incomplete_reference(field: Field<'_>) -> Option<(&'static str, Vec<&'static str>)> {
    let map = Some(field).filter(|field| field.json().value_type() == Type::Map)?;
    let (key, _) = SOURCES.into_iter().find(|(key, _)| map.at_ignoring_case(key).is_set())?;
    Some((key, KeyReference::read(map.at_ignoring_case(key)).missing()))
}

/// A key of a Secret or ConfigMap. It prints as the key and the object, never as the value.
pub struct Source<'a> {
    read: &'static Read,
    at: KeyReference<'a>,
}

impl<'a> Source<'a> {
    /// `Found(None)` if the object lacks the key. A malformed object counts as unavailable.
    pub fn value(&self, review: &Review<'a>) -> Answer<Option<String>> {
        self.object(review).and_then(|object| {
            let field = object.key("data").key(self.at.key);
            let bytes = match self.read.kind == SECRET {
                true => BASE64_STANDARD.decode(field.text()).ok(),
                false => Some(field.text().into()),
            };
            match bytes {
                Some(bytes) if !object.is_malformed() => {
                    Answer::Found(field.json().exists().then(|| String::from_utf8_lossy(&bytes).into_owned()))
                }
                _ => Answer::Unavailable,
            }
        })
    }

    /// Whether the tool that applies the pool may be about to change the value. Helm is not: it applies Secrets
    /// and ConfigMaps before any custom resource, and sends no dry run first.
    pub fn may_change_next(&self, review: &Review<'a>) -> bool {
        let holder = self.object(review).found().and_then(|object| holders::may_change_next(review, &object));
        holder.is_some_and(|holder| holder.tool != Tool::Helm)
    }

    /// Allows a fault at admission if the same commit may fix it by changing this value.
    pub fn allow_if_changed_next(&self, review: &Review<'a>, fault: Fault) -> Fault {
        match self.object(review).found() {
            Some(object) if self.may_change_next(review) => {
                same_commit::allow_if_changed_next(review, fault, &object)
            }
            _ => fault,
        }
    }

    pub fn id(&self) -> ObjectId {
        self.read.kind.id(self.at.namespace, self.at.name)
    }

    fn object(&self, review: &Review<'a>) -> Answer<Object<'a>> {
        review.get(self.read, self.at.namespace, self.at.name)
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "key {} of {}",
            quoted(self.at.key),
            self.read.kind.describe(self.at.namespace, self.at.name)
        )
    }
}
