//! What a change does to the fleet.

mod classes;
mod effect;
mod entry;
mod objects;
mod outlines;
mod sites;
mod topologies;

use serde::Serialize;

pub use self::effect::{Action, ClusterPart, Effect};
pub use self::entry::{ClusterPlan, Concern};
pub use self::outlines::Witnesses;
use crate::model::{Sides, SiteId, Sites, Step};

#[derive(Default, Serialize)]
pub struct Plan {
    pub creates: usize,
    pub updates: usize,
    pub deletes: usize,
    /// Destroyed clusters come first, and then those that may be destroyed.
    pub clusters: Vec<ClusterPlan>,
}

impl Plan {
    /// Adds the clusters whose objects can be seen in one site.
    pub fn add_site(&mut self, sides: &Sides<'_>, site: SiteId<'_>, step: &Step<'_, '_>) {
        let [creates, updates, deletes] = step.change.counts();
        self.creates += creates;
        self.updates += updates;
        self.deletes += deletes;
        self.clusters.extend(sites::clusters_of(sides, site, step));
    }

    /// Adds the clusters that have only an outline, and puts all in order.
    pub fn finish<'a>(&mut self, sides: &Sides<'a>, sites: &Sites<'a>, witnesses: &Witnesses<'_>) {
        let outlined = outlines::clusters_of(sides, sites, witnesses, &self.clusters);
        self.clusters.extend(outlined);
        self.clusters.sort_by_key(|cluster| match cluster.changes[0].action {
            Action::Destroyed => 0,
            Action::MayBeDestroyed => 1,
            _ => 2,
        });
    }
}
