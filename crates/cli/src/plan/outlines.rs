//! Plans the clusters whose objects bulkhead cannot see, from their outlines.

use std::collections::{BTreeSet, HashMap, HashSet};

use globset::GlobSet;
use kit::ObjectId;
use kit::text::shown;
use kit::unfilled::is_unknown;

use super::effect::{Action, ClusterPart, Effect};
use super::entry::{ClusterPlan, Place, is_redirected};
use crate::applied::{Delivery, Evidence, Obstacle, Outline, Shape};
use crate::input::fields::is_cluster;
use crate::input::{Manifest, Name};
use crate::model::{Fate, Sides, Sites, pair, pruning};

/// Evidence from outside the files that a holder has a cluster.
pub struct Witnesses<'w> {
    /// The setting `clusterHolders`.
    pub named: GlobSet,
    /// The Clusters that a holder has in the live cluster.
    pub live: &'w dyn Fn(&Manifest) -> Vec<ObjectId>,
    /// This is false with `--no-prune`.
    pub prunes: bool,
}

/// An outline, with the position of its delivery.
type Placed<'a> = (usize, &'a Outline);

struct Planner<'p, 'a> {
    sides: &'p Sides<'a>,
    sites: &'p Sites<'a>,
    witnesses: &'p Witnesses<'p>,
    /// Whether bulkhead knows which folders the holders apply.
    knows_installs: bool,
}

/// `planned` holds the clusters whose objects can be seen. A vague line about one of those would add nothing.
pub fn clusters_of<'a>(
    sides: &Sides<'a>,
    sites: &Sites<'a>,
    witnesses: &Witnesses<'_>,
    planned: &[ClusterPlan],
) -> Vec<ClusterPlan> {
    let knows_installs = sides.new.deliveries.iter().all(|it| it.contents.unfollowed.is_empty());
    let planner = Planner { sides, sites, witnesses, knows_installs };
    let (old, new) = (outlines_in(sides.old.deliveries), outlines_in(sides.new.deliveries));
    let keys = |outlines: &[Placed<'a>], deliveries: &'a [Delivery]| {
        let key = |(delivery, it): &Placed<'a>| {
            let identity = (it.namespace.as_str(), it.name.as_str(), family(it));
            (identity, (sites.id_of(&deliveries[*delivery]), it.subject.place()))
        };
        Vec::from_iter(outlines.iter().map(key))
    };
    let mut successors = pair(&keys(&old, sides.old.deliveries), &keys(&new, sides.new.deliveries));
    pair_despite_names(sides, &old, &new, &mut successors);
    let (mut entries, mut is_matched) = (Vec::new(), vec![false; new.len()]);
    for (old, successor) in old.iter().zip(successors) {
        match successor.filter(|it| planner.is_same_cluster(*old, new[*it])) {
            Some(successor) => {
                is_matched[successor] = true;
                entries.extend(planner.quieted(new[successor].1, planner.changed(*old, new[successor])));
            }
            None => entries.extend(planner.gone(*old)),
        }
    }
    let unmatched = new.iter().zip(is_matched).filter(|(_, it)| !it);
    entries.extend(unmatched.flat_map(|(new, _)| planner.quieted(new.1, planner.added(*new))));

    let identity = |it: &ClusterPlan| (it.title(), it.management_cluster.clone());
    let (seen, mut said): (HashSet<_>, _) = (planned.iter().map(identity).collect(), HashSet::new());
    let is_news = |it: &ClusterPlan| {
        let place = it.concern.as_ref().and_then(|it| it.subject.place().cloned());
        said.insert((identity(it), place)) && !seen.contains(&identity(it))
            || it.changes[0].action != Action::MayChange
    };
    entries.into_iter().filter_map(ClusterPlan::settled).filter(is_news).collect()
}

/// A cluster's name may move into or out of unreadable values, so a different name need not mean a different cluster.
fn pair_despite_names(
    sides: &Sides<'_>,
    old: &[Placed<'_>],
    new: &[Placed<'_>],
    successors: &mut [Option<usize>],
) {
    let taken: HashSet<_> = successors.iter().flatten().copied().collect();
    let free = new.iter().enumerate().filter(|(position, _)| !taken.contains(position));
    let mut free: HashMap<_, _> =
        free.map(|(position, (delivery, it))| ((*delivery, family(it)), position)).collect();
    for ((delivery, outline), successor) in old.iter().zip(successors).filter(|(_, it)| it.is_none()) {
        let candidate = sides.successor(*delivery).and_then(|it| free.remove(&(it, family(outline))));
        *successor = candidate.filter(|it| new[*it].1.unseen_values != outline.unseen_values);
    }
}

fn outlines_in(deliveries: &[Delivery]) -> Vec<Placed<'_>> {
    deliveries
        .iter()
        .enumerate()
        .flat_map(|(position, it)| it.contents.outlines.iter().map(move |it| (position, it)))
        .collect()
}

/// One release may have several remote subcharts. Only a known cluster chart keeps its identity when a different chart
/// replaces it.
fn family(outline: &Outline) -> &str {
    if outline.evidence < Evidence::KnownChart && outline.is_of_subchart { &outline.chart } else { "" }
}

impl<'a> Planner<'_, 'a> {
    fn is_same_cluster(&self, (old, _): Placed<'a>, (new, _): Placed<'a>) -> bool {
        let [before, after] =
            [&self.sides.old.deliveries[old], &self.sides.new.deliveries[new]].map(|it| self.sites.id_of(it));
        self.sides.successor(old) == Some(new) || !self.sites.are_distinct(before, after)
    }

    /// Returns an empty entry for each cluster that the outline is known or thought to stand for.
    fn entries(&self, outline: &Outline, place: Place) -> Vec<ClusterPlan> {
        let delivery = match place {
            Place::Old(it) => &self.sides.old.deliveries[it],
            Place::New(it) => &self.sides.new.deliveries[it],
        };
        let entry = |namespace: &str, name: &str| {
            ClusterPlan::new(self.sides, self.sites.id_of(delivery), [namespace, name], Some(place))
        };
        let holder = delivery.holder.as_deref().unwrap_or(&outline.subject);
        let live =
            if outline.evidence < Evidence::KnownChart { (self.witnesses.live)(holder) } else { Vec::new() };
        let is_named =
            [&outline.chart, Name::of(holder.json()).name].iter().any(|it| self.witnesses.named.is_match(it));
        if live.is_empty() && (outline.evidence > Evidence::None || is_named) {
            return vec![entry(&outline.namespace, &outline.name)];
        }
        live.iter().map(|cluster| entry(&cluster.namespace, &cluster.name)).collect()
    }

    /// An edit of a chart that no holder installs is most likely work towards its next release. Someone may still
    /// install it by hand, so it keeps its line in the plan and loses only the warning.
    fn quieted(&self, outline: &Outline, mut entries: Vec<ClusterPlan>) -> Vec<ClusterPlan> {
        if outline.is_chart_source && self.knows_installs {
            entries.iter_mut().for_each(|it| it.concern = None);
        }
        entries
    }

    fn changed(&self, (before, old): Placed<'a>, (after, new): Placed<'a>) -> Vec<ClusterPlan> {
        let handed_over = if self.witnesses.prunes {
            self.sides.handed_over_by(before, None, self.sides.successor(before) == Some(after))
        } else {
            None
        };
        let is_redirected = is_redirected(self.sides, before, after);
        if old.shape == new.shape && handed_over.is_none() && !is_redirected {
            return Vec::new();
        }
        let before_is_held = self.sides.old.deliveries[before].holder.is_some();
        let vague = if new.evidence == Evidence::Itself { Action::Reconfigured } else { Action::MayChange };
        let mut entries = self.entries(
            if old.evidence > new.evidence && before_is_held { old } else { new },
            Place::New(after),
        );
        for entry in &mut entries {
            entry.changes = differences(&old.shape, &new.shape, vague);
            // A pool may have moved into or out of the values that cannot be read.
            let comes_or_goes = |it: &&mut Effect| [Action::Added, Action::Removed].contains(&it.action);
            if old.unseen_values != new.unseen_values {
                entry.changes.iter_mut().filter(comes_or_goes).for_each(|it| it.action = vague);
            }
            if entry.changes.iter().any(|it| it.action == Action::MayChange) {
                entry.explain(&new.obstacle, &new.subject, false);
            }
            if is_redirected {
                entry.redirect(&new.subject);
            }
            handed_over.into_iter().for_each(|holder| entry.hand_over(self.sides, holder, &new.subject));
        }
        entries
    }

    fn gone(&self, (delivery, old): Placed<'a>) -> Vec<ClusterPlan> {
        let now = self.sides.successor(delivery);
        // If the new state shows the cluster's objects, their entry is more precise, and notes that the base was
        // unreadable.
        let before = &self.sides.old.deliveries[delivery];
        if now.is_some_and(|it| is_seen_in(old, &self.sides.new.deliveries[it], before)) {
            return Vec::new();
        }
        let obstacle = now.and_then(|it| self.sides.new.obstacle_of(it));
        let fate = match (self.sides.fate(delivery, None), obstacle) {
            (_, Some(obstacle)) => Fate::Unknown { obstacle: obstacle.clone(), is_absent: true },
            (fate, _) if fate.is_deletion() && !self.witnesses.prunes => Fate::Stays(pruning::NO_PRUNE),
            (fate, _) if fate.is_deletion() && old.evidence < Evidence::KnownChart => {
                Fate::Unknown { obstacle: old.obstacle.clone(), is_absent: true }
            }
            (fate, _) => fate,
        };
        let mut entries = self.entries(old, Place::Old(delivery));
        for entry in &mut entries {
            entry.depart(&fate, &old.subject);
            if fate.is_deletion() {
                let reason = entry.reason.take();
                let remedy = "To keep the cluster running, first turn off pruning for it in a change of its own. A new name makes a new, empty cluster.";
                entry.explain(
                    &Obstacle { cause: String::new(), remedy: remedy.to_owned() },
                    &old.subject,
                    true,
                );
                entry.reason = reason;
            }
        }
        entries
    }

    fn added(&self, (delivery, new): Placed<'a>) -> Vec<ClusterPlan> {
        let earlier = self.sides.predecessor(delivery);
        let now = &self.sides.new.deliveries[delivery];
        if earlier.is_some_and(|it| is_seen_in(new, &self.sides.old.deliveries[it], now)) {
            return Vec::new();
        }
        let hidden = match (&now.holder, now.parent) {
            (Some(holder), Some(parent)) if earlier.is_none() => self.sides.hid_before(parent, holder),
            _ => None,
        };
        let mut entries = self.entries(new, Place::New(delivery));
        for entry in &mut entries {
            match hidden {
                None if new.evidence >= Evidence::KnownChart => {
                    entry.changes.push(Effect::new(ClusterPart::Cluster, None, Action::Created))
                }
                _ => entry.doubt(
                    Action::MayChange,
                    hidden.map_or(&new.obstacle, |it| &it.obstacle),
                    &new.subject,
                    false,
                ),
            }
            if let Some(concern) = &mut entry.concern {
                concern.is_new = earlier.is_none() && hidden.is_none();
            }
        }
        entries
    }
}

/// Whether the other revision of the outline's delivery shows a Cluster that the outline may stand for.
fn is_seen_in(outline: &Outline, other: &Delivery, own: &Delivery) -> bool {
    fn clusters(delivery: &Delivery) -> impl Iterator<Item = &str> {
        let objects = delivery.contents.objects.iter().map(|it| it.manifest.json());
        objects.filter(|it| is_cluster(*it)).map(|it| it.text_at("metadata.name"))
    }
    let is_named = outline.evidence >= Evidence::KnownChart && outline.unseen_values.is_none();
    let beside: HashSet<_> = clusters(own).collect();
    clusters(other).any(|name| !beside.contains(name) && (!is_named || name.contains(&outline.name)))
}

/// `vague` is the action for a change whose effect is up to a chart or a controller.
fn differences(old: &Shape, new: &Shape, vague: Action) -> Vec<Effect> {
    let step = |part, name: Option<&str>, action, [from, to]: [&Option<String>; 2]| {
        let is_known = to.is_some() && !from.iter().chain(to).any(|it| is_unknown(it));
        let [from_text, to_text] = [from, to].map(|it| it.as_deref().map(|it| shown(it).into_owned()));
        (from != to).then(|| match is_known {
            true => Effect { from: from_text, to: to_text, ..Effect::new(part, name, action) },
            false => Effect::new(part, name, vague),
        })
    };
    let mut effects =
        Vec::from_iter(step(ClusterPart::Cluster, None, Action::Upgraded, [&old.version, &new.version]));
    effects.extend(step(
        ClusterPart::ControlPlane,
        None,
        Action::Scaled,
        [&old.control_plane_replicas, &new.control_plane_replicas],
    ));
    if old.rest != new.rest || old.pools.is_some() != new.pools.is_some() {
        effects.push(Effect::new(ClusterPart::Cluster, None, vague));
    }
    let Some((before, after)) = old.pools.as_ref().zip(new.pools.as_ref()) else { return effects };
    for name in BTreeSet::from_iter(before.keys().chain(after.keys())) {
        let effect = |action| Effect::new(ClusterPart::Pool, Some(name), action);
        match (before.get(name), after.get(name)) {
            (Some(old), Some(new)) => {
                effects.extend(step(
                    ClusterPart::Pool,
                    Some(name),
                    Action::Scaled,
                    [&old.replicas, &new.replicas],
                ));
                if old.rest != new.rest {
                    effects.push(effect(vague));
                }
            }
            (old, _) => effects.push(effect(if old.is_some() { Action::Removed } else { Action::Added })),
        }
    }
    effects
}
