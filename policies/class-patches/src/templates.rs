//! The templates that a ClusterClass names, as the API server holds them.

use kit::json::Json;
use kit::{Answer, Object, Read, Review, split_api_version};
use shapes::holders::{self, Holder};
use shapes::providers::PROVIDERS;
use topology::{Issue, Slot};

pub fn reads() -> impl Iterator<Item = Read> {
    PROVIDERS.iter().flat_map(|provider| provider.class_templates).map(|kind| Read::get(*kind, &["spec"]))
}

/// `None` also for a kind that is not read.
pub fn get<'a>(review: &Review<'a>, namespace: &str, slot: &Slot<'_>) -> Option<Json<'a>> {
    stored(review, namespace, slot).found().map(|template| template.json())
}

/// If a template lacks a patch's path, returns the holder that applies both that template and the request's object.
/// Flux and Helm send a ClusterClass before its templates, and Flux dry-runs a Cluster before it writes any of them.
pub fn may_be_fixed_next<'a>(review: &Review<'a>, namespace: &str, issue: &Issue<'_>) -> Option<Holder<'a>> {
    holders::may_change_next(review, &stored(review, namespace, issue.lacking.as_ref()?).found()?)
}

pub fn stored<'a>(review: &Review<'a>, namespace: &str, slot: &Slot<'_>) -> Answer<Object<'a>> {
    let read = reads().find(|read| read.kind.is(split_api_version(slot.api_version).0, slot.kind));
    read.map_or(Answer::Unavailable, |read| review.get(&read, namespace, slot.name))
}
