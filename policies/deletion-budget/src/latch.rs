//! A tool that retries would delete a few more Clusters each time the previous deletions finish. The tool therefore
//! stays refused while its own status shows that the budget refused it.

use kit::json::Json;
use kit::{EVENT, Key, Object, Query, Read, Review, SERVICE_ACCOUNT_PREFIX};
use shapes::holders::argo_cd::APPLICATION_SET;
use shapes::holders::flux::{self, KUSTOMIZATION};

use crate::TOO_MANY;

const APPLICATION_SETS: Read = Read::get(
    APPLICATION_SET,
    &["status.conditions.type", "status.conditions.status", "status.conditions.message"],
);
const KUSTOMIZATIONS: Read = Read::get(KUSTOMIZATION, &["status.history.lastReconciledStatus"]);
const EVENTS: Read =
    Read::list_per_namespace(EVENT, &["involvedObject.kind", "involvedObject.name", "message"]);
pub const READS: [Read; 3] = [APPLICATION_SETS, KUSTOMIZATIONS, EVENTS];

/// The ApplicationSet or Kustomization behind the request, if it has recorded a refusal by the budget and still fails.
pub fn refused_tool<'a>(review: &Review<'a>) -> Option<Object<'a>> {
    if !review.user().starts_with(SERVICE_ACCOUNT_PREFIX) {
        return None;
    }
    refused_application_set(review).or_else(|| refused_kustomization(review))
}

fn names_the_rule(record: Json<'_>) -> bool {
    record.text_at("message").contains(TOO_MANY.id)
}

fn refused_application_set<'a>(review: &Review<'a>) -> Option<Object<'a>> {
    let deleted = review.object();
    let set = review
        .get(&APPLICATION_SETS, deleted.namespace(), deleted.owner(&APPLICATION_SET)?.name())
        .found()?;
    let is_refusal = |condition: Json<'_>| {
        condition.text_at("type") == "ErrorOccurred"
            && condition.text_at("status") == "True"
            && names_the_rule(condition)
    };
    set.json().at("status.conditions").items().any(is_refusal).then_some(set)
}

/// Flux resets its conditions when a reconciliation starts, so only the history and an Event still show the last one.
fn refused_kustomization<'a>(review: &Review<'a>) -> Option<Object<'a>> {
    let named = flux::kustomization(&review.object())?;
    let kustomization = review.get(&KUSTOMIZATIONS, named.namespace, named.name).found()?;
    let latest = kustomization.json().at("status.history").items().next()?;
    // The guards on teardown order make a prune fail routinely, so the Event must name this rule.
    let is_refusal = |event: Object<'_>| {
        event.json().text_at("involvedObject.kind") == KUSTOMIZATION.name && names_the_rule(event.json())
    };
    let about = Query::all(&EVENTS)
        .in_namespace(named.namespace)
        .having(Key::Field("involvedObject.name"), named.name);
    (latest.text_at("lastReconciledStatus") == "PruneFailed" && review.listed(about).any(is_refusal))
        .then_some(kustomization)
}
