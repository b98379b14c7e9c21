//! Follows holders down to their Clusters, and Clusters up to their holders, through a request's look-ups.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use kit::json::Json;
use kit::{DerivedKey, Key, NAMESPACE, Object, Query, Read, Review};
use rustc_hash::{FxHashMap, FxHashSet};

use super::held::Held;
use super::kind::{Address, HolderKind, Link, address};
use super::links::{holds_on, named_holder};
use super::{KINDS, argo_cd, flux, kind_of};
use crate::clusters::{self, CONTROL_PLANE_NAMESPACE, is_cluster};
use crate::{capi, kubermatic};

/// How many holders may stand above a Cluster. Flux's root Kustomization holds itself, so a walk needs an end.
const MAX_LEVELS: usize = 4;

/// Finds an Application by the name of anything that it manages.
const RESOURCE_NAME: Key = Key::Derived(&DerivedKey {
    name: "resource name",
    values: |application: Json<'_>| {
        let holdable = argo_cd::resources(application).filter(|it| read_at(it).is_some());
        holdable.map(|[.., name]| name).collect()
    },
});

/// All that [`Holdings`] looks up.
pub fn reads() -> Vec<Read> {
    every_read().copied().chain([capi::CLUSTER_NAMES]).collect()
}

/// The list of each kind of Cluster, and then of each kind of holder.
pub fn every_read() -> impl Iterator<Item = &'static Read> {
    clusters::STATES.iter().chain(KINDS.iter().map(|kind| &kind.read))
}

/// How a Cluster or a holder is looked up.
pub fn read_of(object: &Object<'_>) -> Option<&'static Read> {
    read_at(&address(object))
}

fn read_at([group, kind, ..]: &Address<'_>) -> Option<&'static Read> {
    every_read().find(|read| read.kind.is(group, kind))
}

type Objects<'a> = Rc<Vec<Object<'a>>>;

/// Finds which holders hold which Clusters. It caches its results, so that covering a whole fleet takes linear time.
pub struct Holdings<'r, 'a> {
    review: &'r Review<'a>,
    has_cluster_kind: OnceCell<bool>,
    needs_cluster_states: Cell<bool>,
    direct_holders: RefCell<FxHashMap<Address<'a>, Objects<'a>>>,
    applications: RefCell<Applications<'a>>,
}

/// The Applications that have been read so far, by what they manage.
#[derive(Default)]
struct Applications<'a> {
    searched_names: FxHashSet<&'a str>,
    found: FxHashSet<Address<'a>>,
    by_resource: FxHashMap<Address<'a>, Objects<'a>>,
}

impl<'r, 'a> Holdings<'r, 'a> {
    pub fn new(review: &'r Review<'a>) -> Self {
        let (has_cluster_kind, needs_cluster_states, direct_holders, applications) = Default::default();
        Self { review, has_cluster_kind, needs_cluster_states, direct_holders, applications }
    }

    /// The Clusters that deleting these Clusters and holders would delete, each once and by its shortest route.
    pub fn clusters_under(&self, deleted: impl IntoIterator<Item = Object<'a>>) -> Vec<Held<'a>> {
        let mut reached = FxHashSet::default();
        let mut level = Vec::new();
        let mut reach = |level: &mut Vec<_>, object: Object<'a>, above: &Objects<'a>| {
            if reached.insert(address(&object)) {
                level.push((object, Rc::clone(above)));
            }
        };
        deleted.into_iter().for_each(|object| reach(&mut level, object, &Objects::default()));
        let mut found = Vec::new();
        for depth in 0..=MAX_LEVELS {
            for (object, above) in std::mem::take(&mut level) {
                if is_cluster(&object) {
                    found.push(Held { cluster: object, holders: above.to_vec() });
                } else if depth < MAX_LEVELS {
                    let above = Rc::new([above.as_slice(), &[object]].concat());
                    self.held_by(&object).into_iter().for_each(|held| reach(&mut level, held, &above));
                }
            }
        }
        found
    }

    /// This holder of a Cluster, and then every holder whose deletion would delete it, nearest first.
    pub fn with_its_holders(&self, holder: &Object<'a>) -> Vec<Object<'a>> {
        let (mut chain, mut known) = (vec![*holder], FxHashSet::from_iter([address(holder)]));
        let mut start = 0;
        for _ in 1..MAX_LEVELS {
            let level = chain.get(start..).unwrap_or_default().to_vec();
            start = chain.len();
            for below in &level {
                chain.extend(self.direct_holders(below).iter().filter(|it| known.insert(address(it))));
            }
        }
        chain
    }

    /// The Clusters and holders, of every kind, that have this value.
    pub fn having(&self, key: Key, value: &str) -> Vec<Object<'a>> {
        every_read().flat_map(|read| self.listed(Query::all(read).having(key, value))).collect()
    }

    /// The Cluster or holder at this address. Any other kind is not looked up.
    pub fn find(&self, at @ [.., namespace, name]: &Address<'_>) -> Option<Object<'a>> {
        let named = Query::all(read_at(at)?).having(Key::NAME, name);
        self.listed(if named.read.kind.namespaced { named.in_namespace(namespace) } else { named }).pop()
    }

    /// A listed Cluster or holder as it is now.
    pub fn refreshed(&self, listed: &Object<'_>) -> Option<Object<'a>> {
        self.review.get_beside(listed, read_of(listed)?, listed.name()).found()
    }

    /// The Clusters and holders that the holder itself would delete.
    fn held_by(&self, holder: &Object<'a>) -> Vec<Object<'a>> {
        let Some(kind) = kind_of(holder).filter(|kind| holds_on(self.review, kind, holder)) else {
            return Vec::new();
        };
        let may_hold = |read: &&Read| {
            kind.can_hold(read.kind.group.name, read.kind.name) && !flux::has_applied_none(holder, &read.kind)
        };
        let mut linked: Vec<_> = match kind.link {
            Link::Resources => argo_cd::resources(holder.json()).filter_map(|at| self.find(&at)).collect(),
            link => every_read().filter(may_hold).flat_map(|read| self.linked(link, holder, read)).collect(),
        };
        linked.retain(|object| !(kind.spares)(holder, object));
        linked
    }

    /// The objects of one kind that point to the holder.
    fn linked(&self, link: Link, holder: &Object<'_>, read: &Read) -> Vec<Object<'a>> {
        let (all, namespace, name) = (Query::all(read), holder.namespace(), holder.name());
        match link {
            Link::Labels { name: label, namespace: namespace_label } => {
                // A fleet may have a Namespace for each Cluster, and few of them belong to a HelmRelease.
                let read = if read.kind == NAMESPACE { read.with_label(label) } else { *read };
                let named = Query::all(&read).having(Key::Label(label), name);
                self.listed(
                    namespace_label.map_or(named, |key| named.also_having(Key::Label(key), namespace)),
                )
            }
            Link::Annotation(key) => {
                self.listed(all.having(Key::Annotation(key), &[namespace, name].join("/")))
            }
            Link::SameName => self.listed(all.in_namespace(namespace).having(Key::NAME, name)),
            Link::Inside if read.kind.namespaced => self.listed(all.in_namespace(name)),
            Link::Inside if read.kind == kubermatic::CLUSTER => {
                self.listed(all.having(Key::Field(CONTROL_PLANE_NAMESPACE), name))
            }
            Link::Inside | Link::Resources => Vec::new(),
        }
    }

    /// The holders that would themselves delete the object.
    pub fn direct_holders(&self, object: &Object<'a>) -> Rc<Vec<Object<'a>>> {
        if let Some(known) = self.direct_holders.borrow().get(&address(object)) {
            return Rc::clone(known);
        }
        let of_kind = |kind: &'static HolderKind| {
            let Read { kind: named, .. } = kind.read;
            let mut linked = match named_holder(kind.link, object) {
                Some((namespace, name)) => {
                    Vec::from_iter(self.find(&[named.group.name, named.name, namespace, name]))
                }
                None if matches!(kind.link, Link::Resources) => self.applications_of(object),
                None => Vec::new(),
            };
            linked.retain(|holder| holds_on(self.review, kind, holder) && !(kind.spares)(holder, object));
            linked
        };
        let possible = KINDS.iter().filter(|kind| kind.can_hold(object.group(), object.kind()));
        let holders = Rc::new(possible.flat_map(of_kind).collect());
        self.direct_holders.borrow_mut().insert(address(object), Rc::clone(&holders));
        holders
    }

    /// One Application may manage thousands of Clusters, and thousands may share a name, so each Application and each
    /// name is read once.
    fn applications_of(&self, object: &Object<'a>) -> Vec<Object<'a>> {
        let Applications { searched_names, found, by_resource } = &mut *self.applications.borrow_mut();
        if searched_names.insert(object.name()) {
            let naming = Query::all(&argo_cd::APPLICATIONS.read).having(RESOURCE_NAME, object.name());
            for application in self.listed(naming).into_iter().filter(|it| found.insert(address(it))) {
                for at in argo_cd::resources(application.json()).filter(|at| read_at(at).is_some()) {
                    Rc::make_mut(by_resource.entry(at).or_default()).push(application);
                }
            }
        }
        by_resource.get(&address(object)).map(|it| it.to_vec()).unwrap_or_default()
    }

    fn listed(&self, query: Query<'_>) -> Vec<Object<'a>> {
        let review = self.review;
        if !*self
            .has_cluster_kind
            .get_or_init(|| clusters::KINDS.iter().any(|kind| review.may_have_kind(kind)))
        {
            return Vec::new();
        }
        review.expect_many_kinds();
        // Most holders have no Cluster. Check that first in the list of names, which is half the size of the full list.
        if query.read.kind == capi::CLUSTER && !self.needs_cluster_states.get() {
            if review.count(Query { read: &capi::CLUSTER_NAMES, ..query }) == 0 {
                return Vec::new();
            }
            self.needs_cluster_states.set(true);
        }
        review.listed(query).collect()
    }
}
