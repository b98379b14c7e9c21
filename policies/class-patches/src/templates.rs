//! The templates that a class names, as the API server holds them.

use kit::json::Json;
use kit::{Read, Review, split_api_version};
use shapes::providers::PROVIDERS;
use topology::Slot;

pub fn reads() -> impl Iterator<Item = Read> {
    PROVIDERS.iter().flat_map(|provider| provider.class_templates).map(|kind| Read::get(*kind, &["spec"]))
}

/// `None` also for a kind that is not read.
pub fn get<'a>(review: &Review<'a>, namespace: &str, slot: &Slot<'_>) -> Option<Json<'a>> {
    let read = reads().find(|read| read.kind.is(split_api_version(slot.api_version).0, slot.kind))?;
    review.get(&read, namespace, slot.name).found().map(|template| template.json())
}
