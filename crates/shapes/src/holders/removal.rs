//! What a deployment tool does with an object that it applied, once the object or its holder has left Git.

use kit::Object;
use kit::json::Json;

use super::kind::Removal;
use super::{argo_cd, fleet, flux, giant_swarm, helm};

/// What happens to the object when its holder remains but no longer applies it.
pub fn when_dropped(holder: Json<'_>, object: Json<'_>) -> Removal {
    Object::inspect(holder, |holder| {
        if holder.is(&flux::KUSTOMIZATION) {
            Removal::unless(!flux::prunes(holder) || flux::is_kept(object))
        } else if holder.is(&argo_cd::APPLICATION) {
            argo_cd::pruning(holder, object)
        } else if holder.is(&argo_cd::APPLICATION_SET) {
            Removal::unless(!argo_cd::deletes_applications(holder))
        } else {
            Removal::unless(uses_helm(holder) && helm::is_kept(object))
        }
    })
}

/// What happens to the object when its holder is deleted.
pub fn when_deleted(holder: Json<'_>, object: Json<'_>) -> Removal {
    Object::inspect(holder, |holder| {
        Removal::unless(if holder.is(&flux::KUSTOMIZATION) {
            flux::kustomization_lets_go(holder) || flux::is_kept(object)
        } else if holder.is(&argo_cd::APPLICATION) {
            argo_cd::lets_go(holder) || argo_cd::is_kept_from_deletion(object)
        } else {
            let lets_go =
                holder.is(&flux::HELM_RELEASE) && flux::is_suspended(holder) || fleet::lets_go(holder);
            lets_go || uses_helm(holder) && helm::is_kept(object)
        })
    })
}

/// Whether the object has any tool's mark against pruning. Use it when the repository does not show which tool applies
/// it.
pub fn is_kept_by_any_sync(object: Json<'_>) -> bool {
    flux::is_kept(object) || argo_cd::is_kept_from_pruning(object)
}

fn uses_helm(holder: &Object<'_>) -> bool {
    [flux::HELM_RELEASE, fleet::BUNDLE, giant_swarm::APP].iter().any(|kind| holder.is(kind))
}
