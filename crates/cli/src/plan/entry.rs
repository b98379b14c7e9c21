//! The plan for one cluster.

use std::sync::Arc;

use kit::ObjectId;
use kit::text::{printable, shown};
use serde::Serialize;

use super::effect::{Action, ClusterPart, Effect};
use crate::applied::Obstacle;
use crate::input::problem::MAX_TEXT;
use crate::input::{Manifest, Name};
use crate::model::{Fate, Sides, SiteId};

/// All text in it is already printable.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ClusterPlan {
    /// This is empty for Kubermatic's Clusters, and where it is not known.
    pub namespace: String,
    /// This is `None` for Kubermatic's pools, which are applied inside their cluster and do not name it.
    pub name: Option<String>,
    pub changes: Vec<Effect>,
    /// These run from the outermost holder down to the one that applies the cluster.
    pub holders: Vec<Holder>,
    /// A clause that says why the cluster goes or stays, or why that is not certain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub management_cluster: Option<String>,
    /// This is set if the entry needs its own finding, because no deletion of a Cluster produces one.
    #[serde(skip)]
    pub concern: Option<Concern>,
}

#[derive(Serialize)]
pub struct Holder {
    #[serde(flatten)]
    pub id: ObjectId,
    /// Whether the change takes this holder out of the repository.
    pub removed: bool,
}

pub struct Concern {
    /// The object that the finding is about.
    pub subject: Arc<Manifest>,
    pub is_removed: bool,
    /// Whether the base has nothing in the subject's place.
    pub is_new: bool,
    pub remedy: String,
}

/// The delivery of a cluster in one of the two states.
#[derive(Clone, Copy)]
pub enum Place {
    Old(usize),
    New(usize),
}

impl ClusterPlan {
    pub fn new(
        sides: &Sides<'_>,
        site: SiteId<'_>,
        [namespace, name]: [&str; 2],
        place: Option<Place>,
    ) -> Self {
        let holder = |manifest: &Manifest, removed| {
            let Name { group, kind, namespace, name } = Name::of(manifest.json());
            let [group, kind, namespace, name] =
                [group, kind, namespace, name].map(|it| shown(it).into_owned());
            Holder { id: ObjectId { group, kind, namespace, name }, removed }
        };
        let mut holders: Vec<_> = match place {
            Some(Place::Old(delivery)) => {
                sides.old.chain(delivery).map(|(at, it)| holder(it, sides.successor(at).is_none())).collect()
            }
            Some(Place::New(delivery)) => {
                sides.new.chain(delivery).map(|(_, it)| holder(it, false)).collect()
            }
            None => Vec::new(),
        };
        holders.reverse();
        Self {
            namespace: shown(namespace).into_owned(),
            name: (!name.is_empty()).then(|| shown(name).into_owned()),
            changes: Vec::new(),
            holders,
            reason: None,
            management_cluster: site.label().map(|it| shown(&it).into_owned()),
            concern: None,
        }
    }

    /// Adds an effect on the whole cluster that is not certain, with a finding about `subject`.
    pub fn doubt(&mut self, action: Action, obstacle: &Obstacle, subject: &Arc<Manifest>, is_removed: bool) {
        self.changes.push(Effect::new(ClusterPart::Cluster, None, action));
        self.explain(obstacle, subject, is_removed);
    }

    pub fn explain(&mut self, obstacle: &Obstacle, subject: &Arc<Manifest>, is_removed: bool) {
        self.reason = Some(printable(&obstacle.cause, MAX_TEXT).into_owned());
        self.concern = Some(Concern {
            subject: Arc::clone(subject),
            is_removed,
            is_new: false,
            remedy: obstacle.remedy.clone(),
        });
    }

    /// Says what becomes of a cluster that has left the repository.
    pub fn depart(&mut self, fate: &Fate, subject: &Arc<Manifest>) {
        let (action, reason) = match fate {
            Fate::Deleted => (Action::Destroyed, None),
            Fate::DeletedOnRequest => {
                (Action::MayBeDestroyed, Some("Argo CD deletes it at the next sync with pruning".to_owned()))
            }
            Fate::Stays(keeper) => {
                (Action::LeftRunning, Some(format!("it leaves the repository, but {keeper} it")))
            }
            Fate::Unknown { obstacle, is_absent } => {
                let action = if *is_absent { Action::MayBeDestroyed } else { Action::MayChange };
                return self.doubt(action, obstacle, subject, true);
            }
        };
        self.changes.push(Effect::new(ClusterPart::Cluster, None, action));
        self.reason = reason;
    }

    /// Records that the old holder may delete the cluster while another holder takes it over.
    pub fn hand_over(&mut self, sides: &Sides<'_>, delivery: usize, subject: &Arc<Manifest>) {
        let holder = sides
            .old
            .chain(delivery)
            .next()
            .map(|(_, it)| Name::of(it.json()).to_string())
            .unwrap_or_default();
        let obstacle = Obstacle::new(
            format!(
                "{holder} no longer applies it or its holder, and may prune it before the new holder has taken over"
            ),
            "First tell the old holder to keep it, in a change of its own, and then make this change.",
        );
        self.doubt(Action::MayBeDestroyed, &obstacle, subject, false);
    }

    /// Says that the cluster's holder names a different destination.
    pub fn redirect(&mut self, subject: &Arc<Manifest>) {
        let obstacle = Obstacle::new(
            "its holder now applies it to a different destination",
            "If the destination is a different management cluster, both will manage this cluster. Move it with \
             `clusterctl move` first.",
        );
        self.doubt(Action::MayChange, &obstacle, subject, false);
    }

    /// Puts the effects in order, and drops those that add nothing. Returns `None` if there are none.
    pub fn settled(mut self) -> Option<Self> {
        self.changes.sort();
        self.changes.dedup_by(|later, earlier| later.adds_nothing_to(earlier));
        if matches!(self.changes.first()?.action, Action::Created | Action::Destroyed | Action::LeftRunning) {
            self.changes.truncate(1);
        }
        Some(self)
    }

    /// Returns a title such as `Cluster fleet/shop`.
    pub fn title(&self) -> String {
        match &self.name {
            Some(name) if self.namespace.is_empty() => format!("Cluster {name}"),
            Some(name) => format!("Cluster {}/{name}", self.namespace),
            None => format!("Pools in {}", self.namespace),
        }
    }
}

/// Whether two holders' deliveries, of the base and of the new state, go to different destinations.
pub fn is_redirected(sides: &Sides<'_>, old: usize, new: usize) -> bool {
    let (old, new) = (&sides.old.deliveries[old], &sides.new.deliveries[new]);
    old.holder.is_some() && new.holder.is_some() && old.cluster != new.cluster
}
