//! Finds the Clusters that a deletion would destroy, and the holders through which it reaches them.

use std::collections::{HashMap, HashSet};

use kit::json::Json;
use kit::text::shown;
use kit::{DEFINITION, NAMESPACE, Object, ObjectId, Owner, Query, Review, Settings};
use serde::Serialize;
use shapes::holders::{Held, Holdings, address, every_read};
use shapes::protection::{can_be_protected, marks_of_cluster};
use shapes::{clusters, rancher};

use super::protection::with_own_status;
use super::state::State;
use super::stored::Stored;
use crate::cluster::Live;
use crate::input::Name;
use crate::input::fields::{is_cluster, is_kind};
use crate::input::kinds::is_known_kind;
use crate::model::clusters::is_holder;
use crate::model::{Step, Surroundings};

/// All text in it is already printable.
#[derive(Default)]
pub struct Losses {
    /// The protected Clusters come first, and each group is sorted by name.
    pub clusters: Vec<Loss>,
    /// Whether a holder is deleted, and only the files say what it holds because no live cluster was read.
    pub rests_on_files: bool,
    pub has_failed_lookups: bool,
    /// The deleted Clusters and holders that the cluster does not have.
    pub absent: Vec<ObjectId>,
}

#[derive(Serialize)]
pub struct Loss {
    #[serde(flatten)]
    pub cluster: ObjectId,
    pub protected: bool,
    /// The chain of holders, from the deleted object down to the Cluster's own holder.
    pub holders: Vec<ObjectId>,
}

/// A Cluster or holder that is deleted, with the object whose deletion causes that, if this is not a holder.
type Root<'a> = (Object<'a>, Option<ObjectId>);

impl Losses {
    /// `settings` are those of `protected-cluster`.
    pub fn add(&mut self, step: &Step<'_, '_>, settings: Settings<'_>) {
        let surroundings @ Surroundings { context, live, .. } = step.after.surroundings;
        let stored = Stored::new(surroundings);
        let (absent, deleted): (Vec<_>, Vec<_>) = (step.change.deletes.iter().map(|it| stored.copy_of(it)))
            .partition(|&it| (is_cluster(it) || is_holder(it)) && stored.lacks(it));
        self.absent.extend(absent.into_iter().map(ObjectId::of));
        let holds_others = |&it: &Json<'_>| {
            is_holder(it) || is_kind(it, &DEFINITION) || is_kind(it, &rancher::FLEET_WORKSPACE)
        };
        self.rests_on_files |= live.is_none() && deleted.iter().any(holds_others);

        let objects = Vec::from_iter(context.iter().map(|it| it.json()).chain(deleted.iter().copied()));
        let state = State { known_statuses: with_own_status(&objects), ..State::new(objects, live) };
        Review::inspect(&state, settings, |review| {
            let holdings = Holdings::new(review);
            let roots = roots(review, &holdings, &deleted);
            let mut causes = HashMap::new();
            for (root, cause) in &roots {
                causes.entry(address(root)).or_insert(cause.as_ref());
            }
            let lost = holdings.clusters_under(roots.iter().map(|(root, _)| *root));
            self.has_failed_lookups |= review.has_failed_lookups();
            for held in lost.iter().filter(|held| clusters::is_live(&held.cluster)) {
                let cause = causes[&address(held.holders.first().unwrap_or(&held.cluster))];
                self.clusters.push(Loss::of(review, &holdings, held, cause));
            }
        });
        self.clusters.sort_by(|one, other| one.rank().cmp(&other.rank()));
    }
}

impl Loss {
    fn of<'a>(
        review: &Review<'a>,
        holdings: &Holdings<'_, 'a>,
        held: &Held<'a>,
        cause: Option<&ObjectId>,
    ) -> Self {
        let cluster = &held.cluster;
        let namespace = || holdings.find(&["", NAMESPACE.name, "", cluster.namespace()]);
        let holders = cause.cloned().into_iter().chain(held.holders.iter().map(Object::id));
        Self {
            cluster: printable(cluster.id()),
            protected: can_be_protected(review, cluster)
                && !marks_of_cluster(review, cluster, namespace).is_empty(),
            holders: holders.map(printable).collect(),
        }
    }

    fn rank(&self) -> (bool, &str, &str) {
        (!self.protected, &self.cluster.namespace, &self.cluster.name)
    }
}

/// The Clusters that a holder has in the live cluster.
pub fn clusters_held_by(live: &Live, holder: Name<'_>) -> Vec<ObjectId> {
    Review::inspect(&State::new([], Some(live)), Settings::DEFAULT, |review| {
        let holdings = Holdings::new(review);
        let held = holdings.clusters_under(holdings.find(&[
            holder.group,
            holder.kind,
            holder.namespace,
            holder.name,
        ]));
        held.iter().map(|it| it.cluster.id()).collect()
    })
}

fn printable(mut id: ObjectId) -> ObjectId {
    for text in [&mut id.group, &mut id.kind, &mut id.namespace, &mut id.name] {
        *text = shown(text).into_owned();
    }
    id
}

/// The objects that are deleted directly come first.
fn roots<'a>(review: &Review<'a>, holdings: &Holdings<'_, 'a>, deleted: &[Json<'_>]) -> Vec<Root<'a>> {
    let find =
        |Name { group, kind, namespace, name }: Name<'_>| holdings.find(&[group, kind, namespace, name]);
    let mut roots = Vec::from_iter(deleted.iter().filter_map(|it| Some((find(Name::of(*it))?, None))));
    for &object in deleted {
        let name = Name::of(object);
        let taken = if name.is(&DEFINITION) {
            let defined = every_read().filter(|read| read.kind.resource_name() == name.name);
            defined.flat_map(|read| review.listed(Query::all(read))).collect()
        } else if name.is(&rancher::FLEET_WORKSPACE) && Object::inspect(object, rancher::owns_its_namespace) {
            Vec::from_iter(find(Name::new(&NAMESPACE, "", name.name)))
        } else {
            Vec::new()
        };
        roots.extend(taken.into_iter().map(|root| (root, Some(name.id()))));
    }
    roots.extend(collected(review, deleted));
    roots
}

/// The Clusters and holders that the garbage collector deletes, because all their owners are deleted.
fn collected<'a>(review: &Review<'a>, deleted: &[Json<'_>]) -> Vec<Root<'a>> {
    // The other known kinds are provider resources and credentials, which own no Cluster, so they are not listed.
    let may_own =
        |it: &&Json<'_>| is_holder(**it) || !is_known_kind(Name::of(**it).group, it.text_at("kind"));
    let owners: HashSet<_> = deleted.iter().filter(may_own).map(|it| Name::of(*it)).collect();
    if owners.is_empty() {
        return Vec::new();
    }
    let deleted_owner = |object: &Object<'a>, owner: Owner<'a>| {
        let name =
            |namespace| Name { group: owner.group(), kind: owner.kind(), namespace, name: owner.name() };
        [object.namespace(), ""].map(name).into_iter().find(|it| owners.contains(it)).map(Name::id)
    };
    let with_owner = |object: Object<'a>| {
        let owners: Option<Vec<_>> = object.owners().map(|owner| deleted_owner(&object, owner)).collect();
        Some((object, Some(owners?.into_iter().next()?)))
    };
    every_read().flat_map(|read| review.listed(Query::all(read))).filter_map(with_owner).collect()
}
