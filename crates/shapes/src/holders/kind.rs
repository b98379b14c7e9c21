//! What a kind of holder takes with it when it is deleted.

use kit::json::Json;
use kit::{Kind, Object, Read};

pub struct HolderKind {
    /// Its masks name all that a look-up returns of a holder's body. Values may be secret, and are never among them.
    pub read: Read,
    pub link: Link,
    /// The one kind that it can hold, if it cannot hold every kind.
    pub holds_only: Option<Kind>,
    /// The finalizer without which its deletion takes nothing, if its controller adds one to every holder.
    pub finalizer: Option<&'static str>,
    /// Whether the holder is set up to leave everything in place.
    pub lets_go: fn(&Object<'_>) -> bool,
    /// Whether an object has the tool's own mark to leave it in place, or names another holder.
    pub spares: fn(holder: &Object<'_>, object: &Object<'_>) -> bool,
    /// The keys of the labels and annotations that `spares` reads.
    pub sparing_marks: &'static [&'static str],
    /// How to make a holder let go, as an imperative clause. It is empty if there is no way.
    pub release: &'static str,
}

/// How a holder and what it holds are connected.
#[derive(Clone, Copy)]
pub enum Link {
    /// The objects have its name in one label and, if it has a namespace, that in another.
    Labels { name: &'static str, namespace: Option<&'static str> },
    /// The objects have its `namespace/name` in this annotation.
    Annotation(&'static str),
    /// The object has its namespace and name.
    SameName,
    /// The objects are in it, or are Kubermatic Clusters whose control plane is.
    Inside,
    /// It lists the objects in `status.resources`.
    Resources,
}

/// What becomes of an object that its holder no longer applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Deleted,
    /// The object goes when a person next asks for a sync with pruning.
    DeletedOnRequest,
    Stays,
}

impl Removal {
    pub(super) fn unless(stays: bool) -> Self {
        if stays { Self::Stays } else { Self::Deleted }
    }
}

/// An object's group, kind, namespace and name.
pub type Address<'a> = [&'a str; 4];

pub fn address<'a>(object: &Object<'a>) -> Address<'a> {
    [object.group(), object.kind(), object.namespace(), object.name()]
}

impl HolderKind {
    /// A holder that takes all that it is linked to, for `..HolderKind::new(read, link)`.
    pub const fn new(read: Read, link: Link) -> Self {
        Self {
            read,
            link,
            holds_only: None,
            finalizer: None,
            lets_go: |_| false,
            spares: |_, _| false,
            sparing_marks: &[],
            release: "",
        }
    }

    pub fn can_hold(&self, group: &str, kind: &str) -> bool {
        self.holds_only.is_none_or(|only| only.is(group, kind))
    }
}

/// Whether a label or an annotation has this value, in any case.
pub(super) fn says(object: Json<'_>, map: &str, key: &str, wanted: &str) -> bool {
    let value = object.get("metadata").get(map).get(key).as_str();
    value.is_some_and(|value| value.trim().eq_ignore_ascii_case(wanted))
}
