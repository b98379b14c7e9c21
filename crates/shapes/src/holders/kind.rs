//! Describes what each kind of holder deletes along with itself.

use kit::json::Json;
use kit::{Kind, Object, Read};

pub struct HolderKind {
    /// The look-up for this kind. Its masks name every field of the body that is returned, and never include a holder's
    /// values, which may be secret.
    pub read: Read,
    pub link: Link,
    /// The one kind that it can hold, if it cannot hold every kind.
    pub holds_only: Option<Kind>,
    /// The finalizer without which deleting the holder deletes nothing else, if its controller adds one to every
    /// holder.
    pub finalizer: Option<&'static str>,
    /// Whether the holder is set up to leave everything in place.
    pub lets_go: fn(&Object<'_>) -> bool,
    /// Whether an object has the tool's own mark to leave it in place, or names another holder.
    pub spares: fn(holder: &Object<'_>, object: &Object<'_>) -> bool,
    /// The keys of the labels and annotations that `spares` reads.
    pub sparing_marks: &'static [&'static str],
    /// An imperative clause that says how to make a holder leave its objects in place. It is empty if there is no way.
    pub release: &'static str,
}

/// How a holder and what it holds are connected.
#[derive(Clone, Copy)]
pub enum Link {
    /// One label of each object has the holder's name. A second label has the holder's namespace, if the holder is
    /// namespaced.
    Labels { name: &'static str, namespace: Option<&'static str> },
    /// This annotation of each object has the holder's `namespace/name`.
    Annotation(&'static str),
    /// The object has the same namespace and name as the holder.
    SameName,
    /// The objects are in the holder, a Namespace, or are Kubermatic Clusters whose control plane runs there.
    Inside,
    /// The holder lists the objects in `status.resources`.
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
    /// The defaults for `..HolderKind::new(read, link)`: a holder that deletes everything that it is linked to.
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
