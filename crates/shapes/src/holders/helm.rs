//! The marks that Helm leaves on what it installs.

use kit::json::Json;
use kit::{Fault, Object, Review};

use super::kind::says;
use super::{Holder, Tool};

const RELEASE_NAME: &str = "meta.helm.sh/release-name";
const RELEASE_NAMESPACE: &str = "meta.helm.sh/release-namespace";
pub(super) const RESOURCE_POLICY: &str = "helm.sh/resource-policy";

/// Whether Helm leaves the object in place when it leaves the chart or the release is uninstalled.
pub fn is_kept(object: Json<'_>) -> bool {
    says(object, "annotations", RESOURCE_POLICY, "keep")
}

pub fn release<'a>(object: &Object<'a>) -> Option<Holder<'a>> {
    let name = object.annotation(RELEASE_NAME).filter(|name| !name.is_empty())?;
    let namespace = object.annotation(RELEASE_NAMESPACE).unwrap_or_default();
    Some(Holder { tool: Tool::Helm, namespace, name })
}

/// Whether Helm may be about to delete the pool too, after the template or other object in the request. Helm deletes
/// custom kinds in alphabetical order, so a pool's templates go first, and one request does not show whether the pool
/// will follow.
pub fn may_leave_too(review: &Review<'_>, pool: &Object<'_>) -> bool {
    !review.sees_whole_change() && release(&review.object()).is_some_and(|own| release(pool) == Some(own))
}

/// Records Helm's marks as grounds of the fault, since [`may_leave_too`] removes it if both objects share a release.
pub fn rests_on_releases(review: &Review<'_>, fault: Fault, pool: &Object<'_>) -> Fault {
    if review.sees_whole_change() || release(&review.object()).is_none() || release(pool).is_none() {
        return fault;
    }
    [RELEASE_NAME, RELEASE_NAMESPACE].into_iter().fold(fault, |fault, key| {
        let mark = pool.at("metadata.annotations").key(key);
        fault.rests_on_own(mark).rests_on(pool, mark)
    })
}
