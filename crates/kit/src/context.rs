//! The state that all runs of a check share within a request, so that an update's old and new object see the same
//! cluster.

use std::cell::{Cell, RefCell};

use typed_arena::Arena;

use crate::field::Trail;
use crate::json::{Document, Json};
use crate::watch::Watched;
use crate::{Answer, Cluster, Failure, Kind, Object, Read, Request, Settings};

/// How many gets the object in a request can cause, each of which reaches the API server. Those made for
/// a listed object are not counted: how many it takes depends on the fleet, and the verdict must not.
const MAX_GETS: usize = 64;

pub(crate) struct RequestContext<'a> {
    pub request: Request<'a>,
    pub watched: Watched,
    pub settings: Settings<'a>,
    pub cluster: &'a dyn Cluster,
    pub trail: &'a Trail<'a>,
    pub embedded: &'a Arena<Document>,
    pub gets: RefCell<Vec<Get<'a>>>,
    pub counted_gets: Cell<usize>,
}

pub(crate) struct Get<'a> {
    read: Read,
    namespace: String,
    name: String,
    answer: Answer<Json<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    ForRequest,
    ForListed,
}

impl<'a> RequestContext<'a> {
    /// The request's object, or its old one.
    pub fn object(&self, json: Json<'a>) -> Object<'a> {
        let Request { group, kind, namespace, .. } = self.request;
        Object::new(self.trail.start(json), group, kind, self.watched.namespaced.then_some(namespace))
    }

    pub fn looked_up(&self, kind: &Kind, json: Json<'a>) -> Object<'a> {
        Object::new(self.trail.start(json), kind.group.name, kind.name, kind.namespaced.then_some(""))
    }

    pub fn get(&self, read: &Read, namespace: &str, name: &str, purpose: Purpose) -> Answer<Json<'a>> {
        let namespace = if read.kind.namespaced { namespace } else { "" };
        if !can_name_an_object(name) || read.kind.namespaced && !can_name_an_object(namespace) {
            return Answer::Absent;
        }
        let mut gets = self.gets.borrow_mut();
        let is_this = |get: &&Get<'_>| {
            (get.name == name && get.namespace == namespace)
                && (get.read.kind == read.kind && get.read.fields == read.fields)
        };
        if let Some(get) = gets.iter().find(is_this) {
            return get.answer;
        }
        if purpose == Purpose::ForRequest {
            if self.counted_gets.get() == MAX_GETS {
                return Answer::Failed(Failure::TooManyGets);
            }
            self.counted_gets.update(|count| count + 1);
        }
        let answer = self.cluster.get(read, namespace, name);
        gets.push(Get { read: *read, namespace: namespace.to_owned(), name: name.to_owned(), answer });
        answer
    }
}

/// The name becomes part of a URL, in which these names and characters would address something else.
pub(crate) fn can_name_an_object(name: &str) -> bool {
    (1..=253).contains(&name.len())
        && !matches!(name, "." | "..")
        && name.bytes().all(|byte| byte > b' ' && !matches!(byte, b'/' | b'%' | b'?' | b'#'))
}
