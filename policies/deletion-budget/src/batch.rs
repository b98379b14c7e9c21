//! The garbage collector and Argo CD send their deletions in parallel, so a list would not yet show the other
//! deletions. The objects that they are about to delete are therefore counted beforehand.

use kit::json::Json;
use kit::{CASCADERS, DerivedKey, Key, NAMESPACE_CONTROLLER, Object, Review, SERVICE_ACCOUNT_PREFIX};
use rustc_hash::FxHashSet;
use shapes::holders::{Holdings, argo_cd};

const OWNER_NAME: Key = Key::Derived(&DerivedKey {
    name: "owner name",
    values: |object: Json<'_>| {
        object.at("metadata.ownerReferences").items().map(|it| it.text_at("name")).collect()
    },
});

/// The Clusters and holders that the requester deletes together with the request's object.
pub fn companions<'a>(review: &Review<'a>, holdings: &Holdings<'_, 'a>) -> Vec<Object<'a>> {
    if CASCADERS.contains(&review.user()) && review.user() != NAMESPACE_CONTROLLER {
        with_same_owners(&review.object(), holdings)
    } else if argo_cd::is_controller(review.user()) {
        pruned_together(review, holdings).unwrap_or_default()
    } else {
        Vec::new()
    }
}

fn with_same_owners<'a>(deleted: &Object<'a>, holdings: &Holdings<'_, 'a>) -> Vec<Object<'a>> {
    let Some(first) = deleted.owners().next() else { return Vec::new() };
    let owners = |object: &Object<'a>| {
        // Without a uid, an owner's name identifies it only within a namespace.
        let scope = |uid: &'a str| if uid.is_empty() { object.namespace() } else { uid };
        FxHashSet::from_iter(object.owners().map(|it| [it.group(), it.kind(), scope(it.uid()), it.name()]))
    };
    let own = owners(deleted);
    holdings.having(OWNER_NAME, first.name()).into_iter().filter(|other| owners(other) == own).collect()
}

fn pruned_together<'a>(review: &Review<'a>, holdings: &Holdings<'_, 'a>) -> Option<Vec<Object<'a>>> {
    let deleted = review.object();
    let named = argo_cd::application(&deleted).or_else(|| argo_cd::application_by_common_label(&deleted))?;
    let namespace = match named.namespace {
        "" => review.user().strip_prefix(SERVICE_ACCOUNT_PREFIX)?.split_once(':')?.0,
        namespace => namespace,
    };
    let application = review.get(&argo_cd::APPLICATIONS.read, namespace, named.name).found()?;
    let due = argo_cd::due_for_pruning(&application).filter_map(|at| holdings.find(&at));
    Some(due.filter(|object| !argo_cd::is_kept_from_pruning(object.json())).collect())
}
