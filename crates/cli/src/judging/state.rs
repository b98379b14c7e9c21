//! The objects that exist at one moment: those of the input, on top of a live cluster if there is one.

use std::collections::HashSet;

use kit::json::{Document, Json};
use kit::{
    Answer, CONFIG_MAP, Cluster, DEFINITION, Index, Kind, Matches, ObjectId, Query, Read, SECRET, full_name,
};
use shapes::capi::{CLUSTER, MACHINE_DEPLOYMENT};
use shapes::kubermatic::{PROFILE, STOCK_PROFILES};
use typed_arena::Arena;

use crate::cluster::Live;
use crate::input::Name;
use crate::model::Step;
use crate::unknowns::defaults;

pub struct State<'a> {
    pub at_hand: Index<'a>,
    pub live: Option<&'a Live>,
    /// Live objects that have gone by this moment.
    pub gone: HashSet<ObjectId>,
    /// These objects are new or have the status of their live copy, so they are not assumed to be running.
    pub known_statuses: HashSet<ObjectId>,
}

impl<'a> State<'a> {
    pub fn new(objects: impl IntoIterator<Item = Json<'a>>, live: Option<&'a Live>) -> Self {
        Self {
            at_hand: objects.into_iter().collect(),
            live,
            gone: HashSet::new(),
            known_statuses: HashSet::new(),
        }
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

    /// Whether an object of the live cluster still exists, and has no copy in the input.
    fn is_current(&self, kind: &Kind, object: Json<'_>) -> bool {
        let (namespace, name) = full_name(object);
        self.at_hand.find(kind, namespace, name).is_none() && !self.has_gone(object)
    }

    fn has_gone(&self, object: Json<'_>) -> bool {
        !self.gone.is_empty() && self.gone.contains(&ObjectId::of(object))
    }
}

impl Cluster for State<'_> {
    fn get(&self, read: &Read, namespace: &str, name: &str) -> Answer<Json<'_>> {
        self.find(&read.kind, namespace, name)
    }

    fn get_in_version(
        &self,
        read: &Read,
        version: &str,
        (namespace, name): (&str, &str),
    ) -> Answer<Json<'_>> {
        let Some(live) = self.live else { return Answer::Unavailable };
        if self.at_hand.find(&read.kind, namespace, name).is_some() {
            return Answer::Unavailable;
        }
        let (id, wanted) =
            (Name::new(&read.kind, namespace, name).id(), read.kind.group.api_version(version));
        live.get_unlisted(&id, Some(&wanted))
    }

    fn list(&self, query: &Query<'_>) -> Answer<Matches<'_>> {
        let at_hand = self.at_hand.list(query).found().unwrap_or_default();
        let is_current = |object: &Json<'_>| self.is_current(&query.read.kind, *object);
        match self.live.map(|live| live.list(query)) {
            Some(Answer::Found(stored)) if self.at_hand.is_empty() && self.gone.is_empty() => {
                Answer::Found(stored)
            }
            Some(Answer::Found(stored)) => {
                let mut all: Vec<_> =
                    at_hand.iter().copied().chain(stored.iter().copied().filter(is_current)).collect();
                all.sort_by_key(|object| full_name(*object));
                Answer::Found(all.into())
            }
            Some(failed @ Answer::Failed(_)) => failed,
            Some(Answer::Absent | Answer::Unavailable) | None => Answer::Found(at_hand),
        }
    }

    /// Merging two lists for each deleted pool of a namespace would take quadratic time.
    fn has_any(&self, query: &Query<'_>) -> Answer<bool> {
        let stored = match self.live.map(|live| live.list(query)) {
            Some(Answer::Failed(failure)) => return Answer::Failed(failure),
            stored => stored.and_then(Answer::found).unwrap_or_default(),
        };
        self.at_hand
            .has_any(query)
            .map(|any| any || stored.iter().any(|it| self.is_current(&query.read.kind, *it)))
    }

    fn knows_status(&self, object: &ObjectId) -> bool {
        self.known_statuses.contains(object)
    }
}

/// A state in which what files routinely lack, or do not spell out, is unknown rather than absent.
pub struct AsFiles<'s, 'a, 't> {
    pub state: &'s State<'a>,
    pub step: &'s Step<'s, 't>,
    /// The object that the request writes, or `None` for a deletion.
    pub written: Option<Json<'s>>,
    /// Holds the templates that were given their provider's defaults.
    pub filled: Arena<Document>,
}

impl Cluster for AsFiles<'_, '_, '_> {
    fn get(&self, read: &Read, namespace: &str, name: &str) -> Answer<Json<'_>> {
        let wanted = Name::new(&read.kind, namespace, name);
        // Credentials count as absent only if the tree has a similar name and the request is a write, which gets a
        // warning.
        let is_kept_elsewhere = || {
            let is_credentials = [SECRET, CONFIG_MAP].contains(&read.kind);
            // Each provider installs its own CRDs, so those of one say nothing of the others.
            read.kind == DEFINITION
                || read.kind == PROFILE && STOCK_PROFILES.contains(&name)
                || is_credentials && !(self.written.is_some() && self.step.has_near_miss(wanted))
        };
        let answer = match self.written.filter(|user| self.step.after.is_chosen_by(*user, wanted)) {
            Some(user) => self.step.after.find_for(user, wanted).map_or(Answer::Unavailable, Answer::Found),
            None => self.state.get(read, namespace, name),
        };
        match answer {
            Answer::Found(object) if self.step.after.surroundings.implied.contains(object) => {
                Answer::Unavailable
            }
            Answer::Found(object) => {
                Answer::Found(defaults::filled_in(object).map_or(object, |it| self.filled.alloc(it).root()))
            }
            Answer::Absent
                if self.state.live.is_none()
                    && is_kept_elsewhere()
                    && !self.state.gone.contains(&wanted.id()) =>
            {
                Answer::Unavailable
            }
            answer => answer,
        }
    }

    fn get_in_version(&self, read: &Read, version: &str, name: (&str, &str)) -> Answer<Json<'_>> {
        self.state.get_in_version(read, version, name)
    }

    fn list(&self, query: &Query<'_>) -> Answer<Matches<'_>> {
        let tree = &self.step.after;
        // If a template has several copies, each is tried only on the pools that use it.
        if let Some(template) = self.written
            && query.read.kind == MACHINE_DEPLOYMENT
            && Name::of(template).kind.ends_with("Template")
            && tree.is_chosen_by(template, Name::of(template))
        {
            let uses_it = |pool: &Json<'_>| {
                tree.find_for(*pool, Name::of(template)).is_some_and(|it| it.source() == template.source())
            };
            let pools = self.state.list(query);
            return pools.map(|pools| Vec::from_iter(pools.iter().copied().filter(uses_it)).into());
        }
        // If a ClusterClass has several copies, each is tried only on the Clusters that may use it.
        let copy = self
            .written
            .filter(|it| query.read.kind == CLUSTER && self.step.after.is_one_class_of_several(*it));
        let Some(class) = copy else {
            return self.state.list(query);
        };
        let names = self.step.after.clusters_of_copy(class).into_iter();
        let clusters = names.filter_map(|it| self.get(query.read, it.namespace, it.name).found());
        Answer::Found(Vec::from_iter(clusters.filter(|it| query.matches(*it))).into())
    }

    fn has_any(&self, query: &Query<'_>) -> Answer<bool> {
        match query.read.kind == CLUSTER {
            true => self.list(query).map(|matches| !matches.is_empty()),
            false => self.state.has_any(query),
        }
    }

    fn knows_status(&self, object: &ObjectId) -> bool {
        self.state.knows_status(object)
    }
}
