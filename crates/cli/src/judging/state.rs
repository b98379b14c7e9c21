//! What exists at one moment: objects at hand, on top of a live cluster if there is one.

use std::collections::HashSet;

use kit::json::Json;
use kit::{Answer, Cluster, Index, Kind, ObjectId, Query, Read};

use crate::cluster::Live;

pub struct State<'a> {
    pub at_hand: Index<'a>,
    pub live: Option<&'a Live>,
    /// Live objects that have gone by this moment.
    pub gone: HashSet<ObjectId>,
}

impl<'a> State<'a> {
    pub fn new(objects: impl IntoIterator<Item = Json<'a>>, live: Option<&'a Live>) -> Self {
        Self { at_hand: objects.into_iter().collect(), live, gone: HashSet::new() }
    }

    pub fn find(&self, kind: &Kind, namespace: &str, name: &str) -> Answer<Json<'_>> {
        match (self.at_hand.find(kind, namespace, name), self.live) {
            (Some(object), _) => Answer::Found(object),
            (None, Some(live)) => live.get(kind, namespace, name).and_then(|object| {
                if self.has_gone(object) { Answer::Absent } else { Answer::Found(object) }
            }),
            (None, None) => Answer::Absent,
        }
    }

    fn has_gone(&self, object: Json<'_>) -> bool {
        !self.gone.is_empty() && self.gone.contains(&ObjectId::of(object))
    }
}

impl Cluster for State<'_> {
    fn get(&self, read: &'static Read, namespace: &str, name: &str) -> Answer<Json<'_>> {
        self.find(&read.kind, namespace, name)
    }

    fn list(&self, query: &Query<'_>) -> Answer<Vec<Json<'_>>> {
        let is_current = |object: &Json<'_>| {
            let text = |path| object.at(path).as_str().unwrap_or_default();
            let replacement = self.at_hand.get(query.read, text("metadata.namespace"), text("metadata.name"));
            replacement.is_absent() && !self.has_gone(*object)
        };
        self.at_hand.list(query).and_then(|mut objects| {
            match self.live.map(|live| live.list(query)) {
                Some(Answer::Found(stored)) => objects.extend(stored.into_iter().filter(is_current)),
                Some(failed @ Answer::Failed(_)) => return failed,
                Some(Answer::Absent | Answer::Unavailable) | None => {}
            }
            Answer::Found(objects)
        })
    }
}
