//! Groups the objects into sites, one for each management cluster that they go to.
//!
//! Nothing in a repository names that cluster. But one cluster cannot hold two objects of one name, so two roots that
//! apply the same name go to different clusters, each with the folder around it. All other roots share one cluster.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use kit::{DEFINITION, NAMESPACE};

use super::neighbours::ByName;
use super::sides::{Side, Sides};
use crate::applied::Delivery;
use crate::applied::patch::Patch;
use crate::input::{Manifest, Name};

/// Tells one cluster from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SiteId<'a> {
    /// This is `None` for the roots that share the default site.
    pub folder: Option<&'a Path>,
    /// The destination that a holder names, if that is not the holder's own cluster.
    pub cluster: &'a str,
}

/// The objects that reach one cluster together.
#[derive(Default)]
pub struct Site<'a> {
    pub id: SiteId<'a>,
    pub before: Vec<&'a Manifest>,
    pub after: Vec<&'a Manifest>,
    /// The patches that could not be applied.
    pub patches: Vec<Patch>,
    pub base_patches: Vec<Patch>,
}

pub struct Sites<'a> {
    pub all: Vec<Site<'a>>,
    /// The folders that have a site of their own. The value is true if a duplicate holder name proves that.
    folders: HashMap<&'a Path, bool>,
    /// The objects of the first site, in the base and in the new state.
    shared: [OnceCell<ByName<'a>>; 2],
}

impl<'a> Sites<'a> {
    pub fn of(sides: &Sides<'a>) -> Self {
        let mut sites = Self { all: Vec::new(), folders: HashMap::new(), shared: Default::default() };
        [&sides.old, &sides.new].into_iter().for_each(|side| sites.set_apart(side.deliveries));
        let mut by_id: BTreeMap<_, Site<'a>> = BTreeMap::from([Default::default()]);
        for (deliveries, is_new) in [(sides.old.deliveries, false), (sides.new.deliveries, true)] {
            for delivery in deliveries {
                let site = by_id.entry(sites.id_of(delivery)).or_default();
                let (objects, patches) = match is_new {
                    true => (&mut site.after, &mut site.patches),
                    false => (&mut site.before, &mut site.base_patches),
                };
                objects.extend(delivery.contents.objects.iter().map(|it| &*it.manifest));
                patches.extend(delivery.contents.patches.iter().cloned());
            }
        }
        sites.all = by_id.into_iter().map(|(id, site)| Site { id, ..site }).collect();
        sites.all[0].before.extend(&sides.backed_up);
        if !sides.are_plain() {
            for site in &mut sites.all {
                drop_repeats(&mut site.before, &sides.old);
                drop_repeats(&mut site.after, &sides.new);
            }
        }
        sites.follow_moves(sides);
        sites
    }

    pub fn id_of(&self, delivery: &'a Delivery) -> SiteId<'a> {
        let folder = delivery.root.ancestors().find(|it| self.folders.contains_key(it));
        SiteId { folder, cluster: &delivery.cluster }
    }

    /// Whether there is no doubt that two sites are different clusters.
    pub fn are_distinct(&self, one: SiteId<'_>, other: SiteId<'_>) -> bool {
        one.cluster != other.cluster
            || one.folder != other.folder && self.is_certain(one) && self.is_certain(other)
    }

    fn is_certain(&self, id: SiteId<'_>) -> bool {
        id.folder.is_some_and(|folder| self.folders[folder])
    }

    /// The objects of the other sites that may be in the same cluster, such as a ClusterClass in a root of its own.
    pub fn neighbours(&self, site: &Site<'a>) -> Vec<&'a Manifest> {
        self.objects_near(site, 1)
    }

    pub fn earlier_neighbours(&self, site: &Site<'a>) -> Vec<&'a Manifest> {
        self.objects_near(site, 0)
    }

    /// `state` is 0 for the base and 1 for the new state.
    fn objects_near(&self, site: &Site<'a>, state: usize) -> Vec<&'a Manifest> {
        let is_near = |it: &Site<'_>| it.id.cluster.is_empty() && !self.is_certain(it.id);
        let mut objects = if !is_near(site) {
            Vec::new()
        } else if site.id == SiteId::default() {
            self.all[1..].iter().filter(|it| is_near(it)).flat_map(|it| it.states()[state]).copied().collect()
        } else {
            let shared = self.shared[state].get_or_init(|| ByName::of(self.all[0].states()[state]));
            shared.named_by(&site.states().concat())
        };
        if !objects.is_empty() {
            let own: HashSet<_> =
                site.before.iter().chain(&site.after).map(|it| Name::of(it.json())).collect();
            objects.retain(|it| !own.contains(&Name::of(it.json())));
        }
        objects
    }

    fn set_apart(&mut self, deliveries: &'a [Delivery]) {
        if deliveries.iter().all(Delivery::is_plain) {
            return;
        }
        // Maps each name to the roots that apply it, and to whether each root is more than a plain file.
        let mut roots: HashMap<_, BTreeMap<&Path, bool>> = HashMap::new();
        let mut holders = HashSet::new();
        for delivery in deliveries {
            let names = delivery.contents.objects.iter().map(|it| Name::of(it.manifest.json()));
            // Several roots of one cluster may each bring the same Namespaces and CRDs, so those prove nothing.
            for name in names.filter(|it| !it.is(&NAMESPACE) && !it.is(&DEFINITION)) {
                *roots.entry((&delivery.cluster, name)).or_default().entry(&delivery.root).or_default() |=
                    !delivery.is_plain();
            }
            if let Some((holder, parent)) = delivery.holder.as_ref().zip(delivery.parent) {
                let key = (&deliveries[parent].cluster, Name::of(holder.json()));
                roots.entry(key).or_default().insert(&delivery.root, true);
                if delivery.is_sync() {
                    holders.insert(key);
                }
            }
        }
        for (key, roots) in roots.iter().filter(|(_, roots)| roots.len() > 1) {
            let sorted = Vec::from_iter(roots);
            for (position, (root, _)) in sorted.iter().enumerate().filter(|(_, (_, is_more))| **is_more) {
                // The roots are sorted by path, so the nearest one with the same object is a neighbour.
                let rivals = [position.checked_sub(1), Some(position + 1)]
                    .into_iter()
                    .flatten()
                    .filter_map(|it| sorted.get(it));
                let rivals = Vec::from_iter(rivals.map(|(rival, _)| **rival));
                let own = root
                    .ancestors()
                    .take_while(|it| !rivals.iter().any(|rival| rival.starts_with(it)))
                    .last();
                if let Some(folder) = own {
                    *self.folders.entry(folder).or_default() |= holders.contains(key);
                }
            }
        }
    }

    /// Treats an object that moves between sites as an update, unless the sites are certainly different clusters.
    fn follow_moves(&mut self, sides: &Sides<'a>) {
        if self.all.len() == 1 || sides.old.deliveries.is_empty() {
            return;
        }
        let mut departed: HashMap<_, Vec<_>> = HashMap::new();
        for site in &self.all {
            only_in(&site.before, &site.after)
                .for_each(|(name, old)| departed.entry(name).or_default().push((site.id, old)));
        }
        let mut arrivals = Vec::new();
        for site in &self.all {
            let earlier = |(name, new): (Name<'a>, &'a Manifest)| {
                departed.get_mut(&name)?.pop_if(|(id, old)| {
                    let holder = sides.old.holding(old);
                    holder.is_none()
                        || !self.are_distinct(*id, site.id)
                        || holder.and_then(|it| sides.successor(it)) == sides.new.holding(new)
                })
            };
            arrivals.push(Vec::from_iter(
                only_in(&site.after, &site.before).filter_map(earlier).map(|(_, old)| old),
            ));
        }
        let moved: HashSet<_> = arrivals.iter().flatten().map(|old| old.id).collect();
        for (site, arrived) in self.all.iter_mut().zip(arrivals) {
            site.before.retain(|old| !moved.contains(&old.id));
            site.before.extend(arrived);
        }
    }
}

impl<'a> Site<'a> {
    fn states(&self) -> [&[&'a Manifest]; 2] {
        [&self.before, &self.after]
    }
}

impl SiteId<'_> {
    /// Names the site for a reviewer. Returns `None` for the default site, which is the only one in most repositories.
    pub fn label(self) -> Option<String> {
        let parts = self.folder.map(|it| it.to_string_lossy()).into_iter().chain([self.cluster.into()]);
        Some(Vec::from_iter(parts.filter(|it| !it.is_empty())).join(", ")).filter(|it| !it.is_empty())
    }
}

/// Several holders may apply the same object, which is then judged once. A holder's copy counts before a root's.
fn drop_repeats<'a>(objects: &mut Vec<&'a Manifest>, side: &Side<'a>) {
    let is_loose = |object: &Manifest| side.delivery_of(object).is_none_or(Delivery::is_plain);
    let held: HashSet<_> =
        objects.iter().filter(|it| side.holding(it).is_some()).map(|it| it.json().source()).collect();
    let mut seen = HashSet::new();
    objects.retain(|object| {
        let text = object.json().source();
        (side.holding(object).is_some() || !held.contains(text)) && (is_loose(object) || seen.insert(text))
    });
}

fn only_in<'a>(
    these: &[&'a Manifest],
    others: &[&'a Manifest],
) -> impl Iterator<Item = (Name<'a>, &'a Manifest)> {
    let others: HashSet<_> = others.iter().map(|it| Name::of(it.json())).collect();
    these.iter().map(|it| (Name::of(it.json()), *it)).filter(move |(name, _)| !others.contains(name))
}
