//! What a check is given: the object, the settings and the rest of the cluster.

use std::cell::RefCell;
use std::collections::BTreeMap;

use typed_arena::Arena;

use crate::context::{Purpose, RequestContext, can_name_an_object};
use crate::field::Trail;
use crate::json::{Document, Json};
use crate::skips::Skips;
use crate::watch::Watched;
use crate::{
    Answer, Cluster, Confirmations, Failure, Fault, Field, Kind, Listed, Matches, NAMESPACE, Object,
    Operation, Query, Read, Request, SKIP_ANNOTATION, Settings,
};

pub struct Review<'a> {
    context: &'a RequestContext<'a>,
    object: Object<'a>,
    previous: Option<Object<'a>>,
    pub(crate) faults: RefCell<Vec<Fault>>,
    /// The first failure for each kind that could not be read. [`Review::excuse_failure`] replaces it with `None`.
    pub(crate) failures: RefCell<BTreeMap<&'static str, Option<Failure>>>,
    pub(crate) partly_checked: RefCell<Vec<String>>,
}

impl<'a> Review<'a> {
    pub(crate) fn new(
        context: &'a RequestContext<'a>,
        object: Object<'a>,
        previous: Option<Object<'a>>,
    ) -> Self {
        let (faults, failures, partly_checked) = Default::default();
        Self { context, object, previous, faults, failures, partly_checked }
    }

    /// Looks objects up outside any request, as a check that sees a whole change would. [`Review::object`] is empty.
    pub fn inspect<T>(
        cluster: &dyn Cluster,
        settings: Settings<'_>,
        read: impl FnOnce(&Review<'_>) -> T,
    ) -> T {
        let request = Request { is_whole_change: true, ..Request::delete(Json::MISSING) };
        let watched = Watched { group: NAMESPACE.group, namespaced: false };
        let (embedded, trail) = (&Arena::new(), &Trail::default());
        let (gets, counted_gets) = Default::default();
        let context =
            RequestContext { request, watched, settings, cluster, trail, embedded, gets, counted_gets };
        read(&Review::new(&context, context.object(Json::MISSING), None))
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

    /// Whether the object, or its old version, passes the test. Use it for an exemption that a harmless update may
    /// remove, as when the garbage collector orphans an object.
    pub fn is_or_was(&self, test: impl Fn(&Object<'a>) -> bool) -> bool {
        test(&self.object) || self.previous().as_ref().is_some_and(test)
    }

    /// Whether this is an update that leaves all these paths as they were, so that look-ups can be spared.
    pub fn keeps(&self, paths: &[&str]) -> bool {
        let is_kept = |old: Json<'_>, path| old.at(path).equals(self.object.json().at(path));
        self.previous.is_some_and(|old| paths.iter().all(|path| is_kept(old.json(), path)))
    }

    pub fn operation(&self) -> Operation {
        self.context.request.operation
    }

    pub fn user(&self) -> &'a str {
        self.context.request.user
    }

    /// Calls `ground` to record what the fault depends on, except at admission. Only the command line reads that, and
    /// for a large fleet it would cost more than the rest of the check.
    pub fn with_grounds(&self, fault: Fault, ground: impl FnOnce(Fault) -> Fault) -> Fault {
        if self.is_at_admission() { fault } else { ground(fault) }
    }

    /// See [`crate::Request::is_at_admission`].
    pub fn is_at_admission(&self) -> bool {
        self.context.request.is_at_admission()
    }

    pub fn is_dry_run(&self) -> bool {
        self.context.request.is_dry_run
    }

    /// See [`crate::Request::is_whole_change`].
    pub fn sees_whole_change(&self) -> bool {
        self.context.request.is_whole_change
    }

    /// Whether the object is a manifest from the base revision of a change. Git holds no status, so such an object is
    /// assumed to be running.
    pub fn is_taken_as_running(&self, object: &Object<'_>) -> bool {
        self.sees_whole_change()
            && object.uid().is_empty()
            && !self.context.cluster.knows_status(&object.id())
    }

    /// Whether the object comes from a file, and so lacks the finalizers and times that a cluster would give it.
    pub fn is_manifest(&self, object: &Object<'_>) -> bool {
        !self.is_at_admission() && object.uid().is_empty()
    }

    /// Whether another object's skip annotation has one of these policy names or rule ids, and the settings heed it.
    pub fn is_skipped_by(&self, object: &Object<'_>, names: &[&str]) -> bool {
        object.annotation(SKIP_ANNOTATION).is_some_and(|annotation| {
            let skips = Skips::of(Some(annotation), self.settings());
            names.iter().any(|name| skips.lists(name))
        })
    }

    /// Whether this deletion leaves the object's dependents in place.
    pub fn orphans_dependents(&self) -> bool {
        let options = self.context.request.options;
        match (options.get("propagationPolicy").as_str(), options.get("orphanDependents").as_bool()) {
            (Some(policy), _) => policy == "Orphan",
            (None, Some(orphans)) => orphans,
            (None, None) => self.object.has_finalizer("orphan"),
        }
    }

    pub fn settings(&self) -> Settings<'a> {
        self.context.settings
    }

    pub fn report(&self, fault: Fault) {
        self.faults.borrow_mut().push(fault);
    }

    /// Records that this part of the object was not checked to its end. If that happens on an update's old object, a
    /// fault [within](Fault::within) that part of the new object may be old, and is not denied.
    pub fn mark_partial(&self, part: &str) {
        self.partly_checked.borrow_mut().push(part.to_owned());
    }

    /// The JSON that a string field holds. Text that is not JSON counts as a wrong type.
    pub fn embedded(&self, field: Field<'a>) -> Field<'a> {
        let parsed = Some(field.text()).filter(|text| !text.is_empty()).map(Document::parse);
        field.holding(match parsed {
            Some(Ok(document)) => self.context.embedded.alloc(document).root(),
            Some(Err(_)) => {
                field.mistyped("valid JSON");
                Json::MISSING
            }
            None => Json::MISSING,
        })
    }

    /// A `managedFields` list with its items, which the parser otherwise skips to save time.
    pub fn with_skipped_items(&self, list: Field<'a>) -> Field<'a> {
        let parsed = Document::parse(list.json().source());
        parsed.map_or(list, |document| list.holding(self.context.embedded.alloc(document).root()))
    }

    /// One object as it is now. A failure is reported for you, as it is by every look-up.
    pub fn get(&self, read: &Read, namespace: &str, name: &str) -> Answer<Object<'a>> {
        self.get_for(Purpose::ForRequest, read, namespace, name)
    }

    /// Like [`Review::get`], in the namespace of a listed object. These gets grow with the fleet, so they do not count
    /// towards the request's limit.
    pub fn get_beside(&self, listed: &Object<'_>, read: &Read, name: &str) -> Answer<Object<'a>> {
        self.get_for(Purpose::ForListed, read, listed.namespace(), name)
    }

    /// Gets an object that was looked up again, in this version of its API. That takes its provider's conversion
    /// webhook and is not cached. Files have no other version, and a failure is not reported.
    pub fn convert(&self, read: &Read, object: &Object<'a>, version: &str) -> Option<Object<'a>> {
        let answer = self.context.cluster.get_in_version(read, version, (object.namespace(), object.name()));
        answer.found().map(|json| self.context.looked_up(&read.kind, json))
    }

    /// The objects that match. They may lag behind the cluster.
    pub fn list(&self, query: Query<'_>) -> Answer<Listed<'a>> {
        let matches = self.ask(&query, |query| self.context.cluster.list(query));
        matches.map(|matches| Listed::new(self.context, query.read, matches))
    }

    /// Like [`Review::list`], but a list that fails or is unavailable counts as empty.
    pub fn listed(&self, query: Query<'_>) -> Listed<'a> {
        self.list(query).found().unwrap_or_else(|| Listed::new(self.context, query.read, Matches::default()))
    }

    /// At most how many objects [`Review::list`] gives, for choosing the narrower of two queries.
    pub fn count(&self, query: Query<'_>) -> usize {
        self.ask(&query, |query| self.context.cluster.list(query)).found().map_or(0, |matches| matches.len())
    }

    /// Whether any object matches, including finished objects.
    pub fn has_any(&self, query: Query<'_>) -> Answer<bool> {
        self.ask(&query, |query| self.context.cluster.has_any(query))
    }

    /// Returns the objects that block the request, each with the reason that `blocks` gives. The first few are
    /// confirmed with a get. Finished and malformed objects never block.
    pub fn blockers<T>(
        &self,
        query: Query<'_>,
        blocks: impl Fn(Object<'a>) -> Option<T>,
    ) -> Vec<(Object<'a>, T)> {
        let reason = |object: Object<'a>| {
            let reason = blocks(object)?;
            if object.is_malformed() { None } else { Some(reason) }
        };
        let mut confirmations = Confirmations::default();
        let confirmed = |listed: Object<'a>| {
            confirmations.confirm(self, query.read, (listed, reason(listed)?), |now| {
                let reason = reason(now)?;
                query.matches(now.json()).then_some(reason)
            })
        };
        self.listed(query).filter_map(confirmed).collect()
    }

    /// Like [`Review::blockers`], for a test that gives no reason.
    pub fn blockers_where(&self, query: Query<'_>, blocks: impl Fn(&Object<'a>) -> bool) -> Vec<Object<'a>> {
        self.blockers(query, |object| blocks(&object).then_some(()))
            .into_iter()
            .map(|(object, ())| object)
            .collect()
    }

    /// False if the kind's CRD is known not to be installed. Asking starts no list of the kind.
    pub fn may_have_kind(&self, kind: &Kind) -> bool {
        self.context.cluster.may_have_kind(kind)
    }

    /// Announces that the check will look up the kinds of many providers, most of which are not installed. A module
    /// then reads one list of all CRDs, instead of starting a watcher for each CRD.
    pub fn expect_many_kinds(&self) {
        self.context.cluster.expect_many_kinds();
    }

    /// Whether any look-up so far has failed.
    pub fn has_failed_lookups(&self) -> bool {
        !self.failures.borrow().is_empty()
    }

    /// Spares the requester the warning about a kind that has no bearing on this request. The failure is
    /// still logged for the operator.
    pub fn excuse_failure(&self, read: &Read) {
        self.failures.borrow_mut().entry(read.kind.name).and_modify(|reason| *reason = None);
    }

    fn get_for(&self, purpose: Purpose, read: &Read, namespace: &str, name: &str) -> Answer<Object<'a>> {
        self.noting_failure(read, self.context.get(read, namespace, name, purpose))
            .map(|json| self.context.looked_up(&read.kind, json))
    }

    /// The policy server would hang on a list in a namespace whose name is invalid, so such a list is taken as empty.
    fn ask<T: Default>(&self, query: &Query<'_>, call: impl FnOnce(&Query<'_>) -> Answer<T>) -> Answer<T> {
        if query.namespace.is_none_or(can_name_an_object) {
            self.noting_failure(query.read, call(query))
        } else {
            Answer::Found(T::default())
        }
    }

    fn noting_failure<T>(&self, read: &Read, answer: Answer<T>) -> Answer<T> {
        if let Answer::Failed(reason) = &answer {
            self.failures.borrow_mut().entry(read.kind.name).or_default().get_or_insert(*reason);
        }
        answer
    }
}
