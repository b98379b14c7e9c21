//! Plans the clusters whose objects bulkhead can see, and says where it cannot see all that happens to them.

use std::collections::{BTreeMap, HashMap};

use kit::json::Json;
use shapes::holders::argo_cd::APPLICATION;

use super::classes::class_effects;
use super::effect::{Action, ClusterPart, Effect};
use super::entry::{ClusterPlan, Place, is_redirected};
use super::objects::{effects_of, part_effects};
use crate::applied::{Applied, Obstacle};
use crate::input::fields::{is_cluster, is_kind};
use crate::input::{Manifest, Name};
use crate::model::clusters::by_control_plane;
use crate::model::pools::is_cluster_api_pool;
use crate::model::{Fate, Sides, SiteId, Step};

struct Planner<'p, 's, 'a> {
    sides: &'p Sides<'s>,
    site: SiteId<'p>,
    step: &'p Step<'p, 'a>,
    /// Maps each control plane to its Cluster.
    owners: HashMap<Name<'a>, Name<'a>>,
    clusters: BTreeMap<Name<'a>, ClusterPlan>,
}

pub fn clusters_of<'a>(sides: &Sides<'_>, site: SiteId<'_>, step: &Step<'_, 'a>) -> Vec<ClusterPlan> {
    let mut planner =
        Planner { sides, site, step, owners: by_control_plane(&step.after), clusters: BTreeMap::new() };
    let (of_clusters, others): (Vec<_>, Vec<_>) =
        step.change.departures.iter().partition(|(old, _)| is_cluster(old.json()));
    of_clusters.into_iter().for_each(|(old, fate)| planner.add_departed_cluster(old, fate));
    others.into_iter().for_each(|(old, fate)| planner.add_departed_part(old, fate));
    step.change.writes.iter().for_each(|(new, old)| planner.add_write(new, *old));
    let of_parts = Vec::from_iter(
        step.writes().flat_map(|(_, new, old)| part_effects(step, (new, old), &planner.owners)),
    );
    for (cluster, effect) in class_effects(step).into_iter().chain(of_parts) {
        planner.entry(cluster, None).changes.push(effect);
    }
    if !sides.are_plain() {
        let updated = step.change.writes.iter().filter_map(|(new, old)| Some((*new, (*old)?)));
        updated
            .chain(step.change.unchanged_pairs.iter().copied())
            .for_each(|(new, old)| planner.add_doubts(new, old));
    }
    planner.clusters.into_values().filter_map(ClusterPlan::settled).collect()
}

impl<'a> Planner<'_, '_, 'a> {
    /// The holders are those of the Cluster itself, or else those of the part that changes.
    fn entry(&mut self, cluster: Name<'a>, part: Option<&Manifest>) -> &mut ClusterPlan {
        let Self { sides, site, step, .. } = *self;
        self.clusters.entry(cluster).or_insert_with(|| {
            let place = |object: &Manifest| {
                let new = sides.new.place_of(object).map(|(delivery, _)| Place::New(delivery));
                new.or_else(|| sides.old.place_of(object).map(|(delivery, _)| Place::Old(delivery)))
            };
            let own = step.after.manifest(cluster).or(step.before.manifest(cluster));
            let place = own.and_then(place).or_else(|| place(part?));
            ClusterPlan::new(sides, site, [cluster.namespace, cluster.name], place)
        })
    }

    fn add_departed_cluster(&mut self, old: &'a Manifest, fate: &Fate) {
        let (sides, site, name) = (self.sides, self.site, Name::of(old.json()));
        let place = sides.old.place_of(old);
        let new = || {
            ClusterPlan::new(sides, site, [name.namespace, name.name], place.map(|(it, _)| Place::Old(it)))
        };
        let entry = self.clusters.entry(name).or_insert_with(new);
        match place {
            Some((_, applied)) => entry.depart(fate, &applied.manifest),
            // A backup's Cluster has no delivery.
            None if fate.is_deletion() => {
                entry.changes.push(Effect::new(ClusterPart::Cluster, None, Action::Destroyed))
            }
            None => {}
        }
    }

    fn add_departed_part(&mut self, old: &'a Manifest, fate: &Fate) {
        let Some((cluster, effects)) = effects_of(&self.step.after, Json::MISSING, old.json(), &self.owners)
        else {
            return;
        };
        let has_departed =
            self.step.after.manifest(cluster).is_none_or(|it| self.sides.new.place_of(it).is_none());
        if has_departed && self.clusters.contains_key(&cluster) {
            return;
        }
        let place = self.sides.old.place_of(old);
        let holder = place.and_then(|(delivery, _)| self.sides.old.deliveries[delivery].holder.as_ref());
        let is_left_by_argo_cd =
            is_cluster_api_pool(old.json()) && holder.is_some_and(|it| is_kind(it.json(), &APPLICATION));
        let entry = self.entry(cluster, Some(old));
        let action = match (fate, place) {
            (Fate::Unknown { obstacle, .. }, Some((_, applied))) => {
                entry.explain(obstacle, &applied.manifest, true);
                Action::MayChange
            }
            (Fate::Stays(_), _) => Action::LeftRunning,
            _ if is_left_by_argo_cd => {
                let reason = "Argo CD prunes no pool, because Cluster API gives each an owner, so delete the pool by hand";
                entry.reason.get_or_insert(reason.to_owned());
                Action::LeftRunning
            }
            _ => Action::Removed,
        };
        entry.changes.extend(effects.into_iter().map(|effect| Effect { action, ..effect }));
    }

    fn add_write(&mut self, new: &'a Manifest, old: Option<&'a Manifest>) {
        let effects =
            effects_of(&self.step.after, new.json(), old.map_or(Json::MISSING, Manifest::json), &self.owners);
        let Some((cluster, effects)) = effects.filter(|(_, effects)| !effects.is_empty()) else { return };
        let place = if old.is_none() { self.sides.new.place_of(new) } else { None };
        let hidden =
            place.and_then(|(delivery, applied)| Some((self.sides.hid_before(delivery, new)?, applied)));
        let entry = self.entry(cluster, Some(new));
        match hidden {
            Some((gap, applied)) => {
                let obstacle = Obstacle::new(
                    format!("in the base, {}", gap.obstacle.cause),
                    "Check by hand what changes.",
                );
                entry.doubt(Action::MayChange, &obstacle, &applied.manifest, false);
            }
            None => entry.changes.extend(effects),
        }
    }

    /// For an object in both states, notes whether its unreadable inputs or its holder have changed.
    fn add_doubts(&mut self, new: &'a Manifest, old: &'a Manifest) {
        let Some(((now, applied), (delivery, earlier))) =
            self.sides.new.place_of(new).zip(self.sides.old.place_of(old))
        else {
            return;
        };
        let sides = self.sides;
        let fingerprint = |it: &Applied| it.unseen.as_ref().map(|it| it.fingerprint);
        if fingerprint(applied) != fingerprint(earlier)
            && let Some(unseen) = applied.unseen.as_ref().or(earlier.unseen.as_ref())
            && let Some((cluster, _)) = effects_of(&self.step.after, new.json(), old.json(), &self.owners)
            && self.entry(cluster, Some(new)).concern.is_none()
        {
            self.entry(cluster, Some(new)).doubt(
                Action::MayChange,
                &unseen.obstacle,
                &applied.manifest,
                false,
            );
        }
        if !is_cluster(new.json()) {
            return;
        }
        let (name, is_still_applied) = (Name::of(new.json()), sides.is_still_applied(delivery, old));
        let is_let_go =
            !is_still_applied && sides.old.holding(old).is_some() && sides.new.holding(new).is_none();
        if let Some(holder) = sides.handed_over_by(delivery, Some(old), is_still_applied) {
            self.entry(name, Some(new)).hand_over(sides, holder, &applied.manifest);
        } else if is_let_go && let fate @ Fate::Unknown { .. } = sides.fate(delivery, Some(old)) {
            self.entry(name, Some(new)).depart(&fate, &applied.manifest);
        } else if is_redirected(sides, delivery, now) {
            self.entry(name, Some(new)).redirect(&applied.manifest);
        }
    }
}
