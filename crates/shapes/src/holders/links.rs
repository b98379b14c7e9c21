//! Decides whether deleting one holder would delete one object.

use kit::{Object, Review};

use super::kind::{HolderKind, Link, address};
use super::{argo_cd, kind_of};
use crate::clusters::CONTROL_PLANE_NAMESPACE;
use crate::kubermatic;

/// Whether deleting the holder would delete the object.
pub fn takes(review: &Review<'_>, holder: &Object<'_>, object: &Object<'_>) -> bool {
    kind_of(holder).is_some_and(|kind| {
        let is_linked = match kind.link {
            Link::Resources => argo_cd::resources(holder.json()).any(|it| it == address(object)),
            link => named_holder(link, object) == Some((holder.namespace(), holder.name())),
        };
        is_linked && holds_on(review, kind, holder) && !(kind.spares)(holder, object)
    })
}

/// Whether deleting the holder would delete anything.
pub fn holds_on(review: &Review<'_>, kind: &HolderKind, holder: &Object<'_>) -> bool {
    let is_finalized = kind.finalizer.is_none_or(|it| holder.has_finalizer(it) || review.is_manifest(holder));
    is_finalized && !(kind.lets_go)(holder)
}

/// The namespace and name of the holder to which the object itself points.
pub fn named_holder<'a>(link: Link, object: &Object<'a>) -> Option<(&'a str, &'a str)> {
    match link {
        Link::Labels { name, namespace } => {
            Some((namespace.map_or(Some(""), |key| object.label(key))?, object.label(name)?))
        }
        Link::Annotation(key) => object.annotation(key)?.split_once('/'),
        Link::SameName => Some((object.namespace(), object.name())),
        Link::Inside if object.is(&kubermatic::CLUSTER) => {
            Some(("", object.json().at(CONTROL_PLANE_NAMESPACE).as_str()?))
        }
        Link::Inside => (!object.namespace().is_empty()).then_some(("", object.namespace())),
        Link::Resources => None,
    }
}
