//! The name of an object, with its group, kind and namespace.

use std::fmt;

use kit::json::Json;
use kit::{Kind, ObjectId};
use shapes::capi::CLUSTER_CLASS;

use super::fields::group;

/// A borrowed form of [`ObjectId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    pub namespace: &'a str,
    pub name: &'a str,
}

impl<'a> Name<'a> {
    pub fn of(object: Json<'a>) -> Self {
        let metadata = object.get("metadata");
        let (namespace, name) = (metadata.text_at("namespace"), metadata.text_at("name"));
        Self { group: group(object), kind: object.text_at("kind"), namespace, name }
    }

    pub fn new(kind: &Kind, namespace: &'a str, name: &'a str) -> Self {
        let namespace = if kind.namespaced { namespace } else { "" };
        Self { group: kind.group.name, kind: kind.name, namespace, name }
    }

    pub fn is(self, kind: &Kind) -> bool {
        kind.is(self.group, self.kind)
    }

    pub fn is_class_or_template(self) -> bool {
        self.is(&CLUSTER_CLASS) || self.kind.ends_with("Template")
    }

    pub fn id(self) -> ObjectId {
        let [group, kind, namespace, name] =
            [self.group, self.kind, self.namespace, self.name].map(str::to_owned);
        ObjectId { group, kind, namespace, name }
    }
}

impl<'a> From<&'a ObjectId> for Name<'a> {
    fn from(ObjectId { group, kind, namespace, name }: &'a ObjectId) -> Self {
        Self { group, kind, namespace, name }
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(formatter)
    }
}
