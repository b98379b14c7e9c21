//! What a check is given: the object, the settings and the rest of the cluster.

use std::cell::RefCell;
use std::collections::BTreeMap;

use typed_arena::Arena;

use crate::field::Trail;
use crate::json::{Document, Json};
use crate::lookup::namespace_of;
use crate::verdict::SHOWN_FINDINGS;
use crate::{
    Answer, Cluster, Failure, Fault, Field, Key, Kind, Object, Operation, Query, Read, Request, Settings,
};

/// Each get reaches the API server, and a request that outlasts its timeout is denied.
const MAX_GETS: usize = 64;

/// What outlives one run of a check, so that an update's old and new object see the same cluster.
pub(crate) struct Shared<'a> {
    pub request: Request<'a>,
    pub kind: &'static Kind,
    pub settings: Settings<'a>,
    pub cluster: &'a dyn Cluster,
    pub trail: &'a Trail<'a>,
    pub embedded: &'a Arena<Document>,
    pub gets: RefCell<Vec<Get<'a>>>,
}

pub(crate) struct Get<'a> {
    kind: &'static Kind,
    namespace: String,
    name: String,
    answer: Answer<Json<'a>>,
}

impl<'a> Shared<'a> {
    pub(crate) fn object(&self, json: Json<'a>) -> Object<'a> {
        Object::new(self.trail.start(json), self.kind, self.request.namespace)
    }

    fn get(&self, read: &'static Read, namespace: &str, name: &str) -> Answer<Json<'a>> {
        let kind = &read.kind;
        let namespace = if kind.namespaced { namespace } else { "" };
        if !can_name_an_object(name) || kind.namespaced && !can_name_an_object(namespace) {
            return Answer::Absent;
        }
        let mut gets = self.gets.borrow_mut();
        if let Some(get) =
            gets.iter().find(|get| get.name == name && get.namespace == namespace && get.kind == kind)
        {
            return get.answer;
        }
        if gets.len() >= MAX_GETS {
            return Answer::Failed(Failure::TooManyGets);
        }
        let answer = self.cluster.get(read, namespace, name);
        gets.push(Get { kind, namespace: namespace.to_owned(), name: name.to_owned(), answer });
        answer
    }
}

/// The name goes into a URL, where these would ask for something else.
fn can_name_an_object(name: &str) -> bool {
    (1..=253).contains(&name.len())
        && !matches!(name, "." | "..")
        && name.bytes().all(|byte| byte > b' ' && !matches!(byte, b'/' | b'%' | b'?' | b'#'))
}

pub struct Review<'a> {
    shared: &'a Shared<'a>,
    object: Object<'a>,
    previous: Option<Object<'a>>,
    pub(crate) faults: RefCell<Vec<Fault>>,
    /// The first reason for each kind that could not be read.
    pub(crate) failures: RefCell<BTreeMap<&'static str, Failure>>,
}

impl<'a> Review<'a> {
    pub(crate) fn new(shared: &'a Shared<'a>, object: Object<'a>, previous: Option<Object<'a>>) -> Self {
        Self { shared, object, previous, faults: RefCell::default(), failures: RefCell::default() }
    }

    /// The object being written or deleted.
    pub fn object(&self) -> Object<'a> {
        self.object
    }

    /// The object before this update, for rules about a change.
    ///
    /// Rules about a state need not look: on an update with faults, the check runs again with the old
    /// object as [`Review::object`] and `None` here, and the faults that it reports then are dropped.
    pub fn previous(&self) -> Option<Object<'a>> {
        self.previous
    }

    /// Whether the object, or the one that it replaces, passes the test. For an exemption that an update may
    /// take away without adding a fault, as the garbage collector does when it orphans an object.
    pub fn is_or_was(&self, test: impl Fn(&Object<'a>) -> bool) -> bool {
        test(&self.object) || self.previous().as_ref().is_some_and(test)
    }

    /// Whether this is an update that leaves all these paths as they were, so that look-ups can be spared.
    pub fn keeps(&self, paths: &[&str]) -> bool {
        let is_kept = |old: Json<'_>, path| old.at(path).source() == self.object.json().at(path).source();
        self.previous.is_some_and(|old| paths.iter().all(|path| is_kept(old.json(), path)))
    }

    pub fn operation(&self) -> Operation {
        self.shared.request.operation
    }

    pub fn user(&self) -> &'a str {
        self.shared.request.user
    }

    /// Whether this deletion leaves the object's dependents in place.
    pub fn orphans_dependents(&self) -> bool {
        let options = self.shared.request.options;
        match (options.get("propagationPolicy").as_str(), options.get("orphanDependents").as_bool()) {
            (Some(policy), _) => policy == "Orphan",
            (None, Some(orphans)) => orphans,
            (None, None) => self.object.has_finalizer("orphan"),
        }
    }

    pub fn settings(&self) -> Settings<'a> {
        self.shared.settings
    }

    pub fn report(&self, fault: Fault) {
        self.faults.borrow_mut().push(fault);
    }

    /// The JSON that a string field holds. Text that is not JSON counts as a wrong type.
    pub fn embedded(&self, field: Field<'a>) -> Field<'a> {
        let parsed = Some(field.text()).filter(|text| !text.is_empty()).map(Document::parse);
        field.holding(match parsed {
            Some(Ok(document)) => self.shared.embedded.alloc(document).root(),
            Some(Err(_)) => {
                field.mistyped("valid JSON");
                Json::MISSING
            }
            None => Json::MISSING,
        })
    }

    /// One object as it is now. A failure is reported for you.
    pub fn get(&self, read: &'static Read, namespace: &str, name: &str) -> Answer<Object<'a>> {
        self.noting_failure(read, self.shared.get(read, namespace, name))
            .map(|json| self.looked_up(read, json))
    }

    /// The objects that match, by namespace and name, less those that are finished. They may lag behind
    /// the cluster. A failure is reported for you.
    pub fn list(&self, query: Query<'_>) -> Answer<Vec<Object<'a>>> {
        self.noting_failure(query.read, self.shared.cluster.list(&query)).map(|mut found| {
            found.sort_by_cached_key(|json| (namespace_of(*json), Key::NAME.of(*json)));
            let objects = found.into_iter().map(|json| self.looked_up(query.read, json));
            objects.filter(|object| !object.is_finished()).collect()
        })
    }

    /// The objects for which `blocks` gives a reason, each with that reason: the grounds for a denial.
    ///
    /// Lists lag, so each is confirmed with a get until there are as many as a message shows. Finished and
    /// malformed objects never block.
    pub fn blockers<T>(
        &self,
        query: Query<'_>,
        blocks: impl Fn(Object<'a>) -> Option<T>,
    ) -> Vec<(Object<'a>, T)> {
        let judged =
            |object: Object<'a>| blocks(object).filter(|_| !object.is_malformed()).map(|why| (object, why));
        let mut blockers = Vec::new();
        for (listed, why) in self.list(query).found().into_iter().flatten().filter_map(judged) {
            if blockers.len() >= SHOWN_FINDINGS {
                blockers.push((listed, why));
                continue;
            }
            let current = self.get(query.read, listed.namespace(), listed.name()).found();
            blockers.extend(
                current.filter(|now| query.matches(now.json()) && !now.is_finished()).and_then(judged),
            );
        }
        blockers
    }

    /// [`Review::blockers`] for when there is no reason to keep.
    pub fn blockers_where(&self, query: Query<'_>, blocks: impl Fn(&Object<'a>) -> bool) -> Vec<Object<'a>> {
        self.blockers(query, |object| blocks(&object).then_some(()))
            .into_iter()
            .map(|(object, ())| object)
            .collect()
    }

    fn looked_up(&self, read: &'static Read, json: Json<'a>) -> Object<'a> {
        Object::new(self.shared.trail.start(json), &read.kind, "")
    }

    fn noting_failure<T>(&self, read: &Read, answer: Answer<T>) -> Answer<T> {
        if let Answer::Failed(reason) = &answer {
            self.failures.borrow_mut().entry(read.kind.name).or_insert(*reason);
        }
        answer
    }
}
