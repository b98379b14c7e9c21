//! Adds an object's age and status, which files lack, from a live cluster or a backup.

use std::collections::HashMap;

use kit::ObjectId;
use kit::json::{Document, Json};
use serde_json::Value;
use shapes::capi::{CLUSTER, MACHINE};
use typed_arena::Arena;

use crate::cluster::Live;
use crate::input::fields::{is_cluster, is_kind, value_of};
use crate::input::{Manifest, Name};
use crate::model::clusters::is_holder;
use crate::model::pools::is_cluster_api_pool;
use crate::model::{Surroundings, Write};

pub struct Stored<'a> {
    live: Option<&'a Live>,
    /// The objects of the context that come from a cluster, as those of a backup do.
    exported: HashMap<Name<'a>, Json<'a>>,
    documents: Arena<Document>,
}

/// Whether deleting the object can cost a Cluster or its machines.
pub fn can_lose_machines(object: Json<'_>) -> bool {
    is_cluster(object) || is_cluster_api_pool(object) || is_holder(object)
}

fn is_exported(object: &Json<'_>) -> bool {
    !object.text_at("metadata.uid").is_empty() && can_lose_machines(*object)
}

impl<'a> Stored<'a> {
    pub fn new(Surroundings { context, live, .. }: Surroundings<'a>) -> Self {
        let exported = context.iter().map(|manifest| manifest.json()).filter(is_exported);
        Self { live, exported: exported.map(|it| (Name::of(it), it)).collect(), documents: Arena::new() }
    }

    /// The cluster's copy has the finalizers, owners and status that a manifest lacks. A backup may be older than the
    /// manifest, so it adds only the age and the status.
    pub fn copy_of<'s>(&'s self, manifest: &'s Manifest) -> Json<'s> {
        let object = manifest.json();
        let exported = || {
            let copy = self.exported_copy(object)?;
            if is_exported(&object) { None } else { Some(copy) }
        };
        self.live_copy(object).or_else(|| Some(self.with_past(object, exported()?))).unwrap_or(object)
    }

    /// Returns a written object with its real age and status. A new Cluster or Machine has neither.
    pub fn with_status<'s>(&'s self, (new, old): &Write<'s>) -> Option<Json<'s>> {
        let object = new.json();
        let is_taken_as_running = is_kind(object, &CLUSTER) || is_kind(object, &MACHINE);
        if !is_taken_as_running && !can_lose_machines(object) {
            return None;
        }
        let stored = (self.live_copy(object))
            .or(old.map(Manifest::json).filter(is_exported))
            .or(self.exported_copy(object))
            .or((is_taken_as_running && old.is_none()).then_some(Json::MISSING))?;
        Some(self.with_past(object, stored))
    }

    /// Whether a cluster was read, and does not have the object.
    pub fn lacks(&self, object: Json<'_>) -> bool {
        self.live.is_some_and(|live| live.look_up(&ObjectId::of(object)).is_absent())
    }

    /// The object as it is between the request to delete it, at this time, and the end of its teardown.
    pub fn terminating<'s>(&'s self, object: Json<'s>, time: &str) -> Json<'s> {
        if !object.at("metadata.deletionTimestamp").is_null() {
            return object;
        }
        self.edited(object, |value| {
            let finalizers = object.at("metadata.finalizers").items().filter_map(Json::as_str);
            // Without a finalizer, the object would be gone at once.
            value["metadata"]["finalizers"] = finalizers.chain(["bulkhead/teardown"]).collect();
            value["metadata"]["deletionTimestamp"] = time.into();
        })
    }

    fn live_copy(&self, object: Json<'_>) -> Option<Json<'a>> {
        self.live?.find(&ObjectId::of(object))
    }

    fn exported_copy<'s>(&'s self, object: Json<'s>) -> Option<Json<'s>> {
        let exported: &HashMap<Name<'s>, Json<'s>> = &self.exported;
        exported.get(&Name::of(object)).copied()
    }

    fn with_past<'s>(&'s self, object: Json<'s>, stored: Json<'_>) -> Json<'s> {
        self.edited(object, |value| {
            value["status"] = value_of(stored.get("status"));
            value["metadata"]["creationTimestamp"] = value_of(stored.at("metadata.creationTimestamp"));
        })
    }

    fn edited<'s>(&'s self, object: Json<'s>, edit: impl FnOnce(&mut Value)) -> Json<'s> {
        let mut value = value_of(object);
        if !value["metadata"].is_object() {
            return object;
        }
        edit(&mut value);
        Document::parse(value.to_string()).map_or(object, |edited| self.documents.alloc(edited).root())
    }
}
