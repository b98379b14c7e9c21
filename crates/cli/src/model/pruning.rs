//! Decides which of the objects that have left the tree a sync really deletes.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use kit::Settings;
use kit::unfilled::is_unknown;
use shapes::holders::fleet::BUNDLE;
use shapes::holders::helm;
use shapes::references::references;

use super::change::Change;
use super::fate::Fate;
use super::links::links_to_parts;
use super::named::name_of;
use super::sides::Sides;
use super::sites::Site;
use crate::applied::{Delivery, Obstacle};
use crate::input::fields::{is_cluster, is_kind};
use crate::input::problem::counted;
use crate::input::{Manifest, ManifestId, Name};
use crate::unknowns::{VariableNames, spelt_out};

/// How many Clusters a note names.
const NAMED: usize = 5;
pub const NO_PRUNE: &str = "--no-prune leaves";

pub struct Pruning<'p, 'a> {
    pub sides: &'p Sides<'a>,
    /// This is false with `--no-prune`.
    pub prunes: bool,
    /// The objects of a `--context` that lies inside the paths, to which an object may have moved.
    pub in_context: HashSet<Name<'a>>,
    /// The names of the Secrets and ConfigMaps that a kustomization which was not built would generate.
    pub generated: &'p BTreeSet<&'a str>,
}

impl<'a> Pruning<'_, 'a> {
    /// Works out the change to a site. Its deletions are only those that a sync would carry out.
    pub fn change_of(&self, site: &Site<'a>) -> Change<'a> {
        let mut change = Change::between(&site.before, &self.without_strays(site));
        if change.deletes.is_empty() {
            return change;
        }
        pair_across_namespaces(&mut change);
        let created = change.writes.iter().filter(|(_, old)| old.is_none()).map(|(new, _)| *new);
        // If something still refers to the old name, its variable has not simply been replaced by the value.
        let still_named =
            LazyCell::new(|| site.after.iter().flat_map(|it| targets_of(it)).collect::<HashSet<_>>());
        let with_variables = change.deletes.iter().copied().filter(|old| {
            let old = Name::of(old.json());
            is_unknown(old.name) && !still_named.contains(&old)
        });
        let spelt_out = spelt_out(with_variables, created.clone());
        let variable_names = VariableNames::among(created.map(|new| Name::of(new.json())));
        // Charts routinely put Helm's keep annotation on every provider resource, and neither Flux nor Argo CD honours
        // it. So it does not save a resource that the new tree still names.
        let links = site.after.iter().flat_map(|manifest| links_to_parts(manifest.json()));
        let named = LazyCell::new(|| links.map(|link| link.target).collect::<HashSet<_>>());
        let respelt = Obstacle::new(
            "its name may come from a variable or a generator",
            "Check by hand that the name stays the same.",
        );
        let examples = self.possible_examples(&change.deletes);

        for old in std::mem::take(&mut change.deletes) {
            let (name, place) = (Name::of(old.json()), self.sides.old.place_of(old));
            // An example file may have the name of a real Cluster that is still applied.
            if self.sides.old.delivery_of(old).is_some_and(|it| it.is_stray) && self.sides.is_held_now(name) {
                continue;
            }
            let fate = match place.map_or(Fate::Deleted, |(delivery, _)| self.sides.fate(delivery, Some(old)))
            {
                unknown @ Fate::Unknown { .. } => unknown,
                _ if variable_names.may_become(name)
                    || spelt_out.contains(&old.id)
                    || name.group.is_empty() && self.generated.contains(name.name) =>
                {
                    Fate::Unknown { obstacle: respelt.clone(), is_absent: true }
                }
                _ if self.in_context.contains(&name) => {
                    change.kept.push(old);
                    continue;
                }
                Fate::Deleted if examples.contains(&old.id) => Fate::of_stray(),
                Fate::Deleted
                    if self.sides.old.holding(old).is_none()
                        && helm::is_kept(old.json())
                        && !named.contains(&name) =>
                {
                    Fate::Stays("Helm (but not Flux or Argo CD) is told to keep")
                }
                fate if fate.is_deletion() && !self.prunes => Fate::Stays(NO_PRUNE),
                fate => fate,
            };
            match fate {
                Fate::Deleted | Fate::DeletedOnRequest => change.deletes.push(old),
                Fate::Stays(_) => change.kept.push(old),
                // The object does not block other deletions either.
                Fate::Unknown { .. } => {}
            }
            change.departures.push((old, fate));
        }
        change
    }

    /// Finds the Clusters that no holder applied and that are either copies of one that a holder applies or templates
    /// such as clusterctl's, with the objects that belong to them.
    fn possible_examples(&self, deletes: &[&'a Manifest]) -> HashSet<ManifestId> {
        if !self.prunes || self.sides.are_plain() {
            return HashSet::new();
        }
        let side = &self.sides.old;
        let unheld = deletes.iter().filter_map(|old| Some((*old, side.place_of(old)?.0)));
        let unheld = unheld.filter(|(_, root)| side.deliveries[*root].holder.is_none());
        let is_copy = |old: &Manifest| self.sides.is_held_now(Name::of(old.json()));
        let is_example = |(old, root): &(&Manifest, usize)| {
            let is_template = side.deliveries[*root].is_plain() && is_unknown(Name::of(old.json()).name);
            is_cluster(old.json()) && (is_template || is_copy(old))
        };
        let examples = Vec::from_iter(unheld.clone().filter(is_example));
        let ids: HashSet<_> = examples.iter().map(|(old, _)| old.id).collect();
        let mut roots: HashSet<_> = examples.iter().map(|(_, root)| *root).collect();
        // A root with another Cluster in it may hold that Cluster's real parts.
        roots.retain(|root| {
            let mut objects = side.deliveries[*root].contents.objects.iter().map(|it| &it.manifest);
            objects.all(|it| !is_cluster(it.json()) || ids.contains(&it.id))
        });
        let parts = unheld.filter(|(old, root)| {
            !is_cluster(old.json()) && (roots.contains(root) || !ids.is_empty() && is_copy(old))
        });
        parts.map(|(old, _)| old.id).chain(ids.iter().copied()).collect()
    }

    /// A holder prunes an object that it no longer applies, even if a file that nothing applies still has a copy.
    fn without_strays(&self, site: &Site<'a>) -> Vec<&'a Manifest> {
        let Sides { old, new, .. } = self.sides;
        if !self.prunes || self.sides.are_plain() {
            return site.after.clone();
        }
        let held: HashSet<_> =
            site.after.iter().filter(|it| new.holding(it).is_some()).map(|it| Name::of(it.json())).collect();
        let is_pruned = |object: &&&Manifest| {
            // The files of a Bundle whose `fleet.yaml` has gone belong to the Bundle around them.
            let is_of_bundle =
                |it: &Delivery| it.holder.as_ref().is_some_and(|it| is_kind(it.json(), &BUNDLE));
            !held.contains(&Name::of(object.json()))
                && !old.delivery_of(object).is_some_and(|it| {
                    is_of_bundle(it) && it.parent.is_some_and(|it| old.deliveries[it].is_plain())
                })
                && old
                    .holding(object)
                    .is_some_and(|delivery| self.sides.fate(delivery, Some(object)).is_deletion())
        };
        let pruned: HashSet<_> = site.before.iter().filter(is_pruned).map(|it| Name::of(it.json())).collect();
        site.after.iter().copied().filter(|it| !pruned.contains(&Name::of(it.json()))).collect()
    }
}

/// Says which objects have left the tree and were not judged as deleted, and why.
pub fn notes(changes: &[Change<'_>]) -> Vec<String> {
    let mut by_reason: BTreeMap<String, Vec<&Manifest>> = BTreeMap::new();
    for (old, fate) in changes.iter().flat_map(|it| &it.departures).filter(|(old, _)| !old.is_implied()) {
        let reason = match fate {
            Fate::Stays(reason) => (*reason).to_owned(),
            Fate::Unknown { obstacle, .. } => obstacle.cause.clone(),
            Fate::Deleted | Fate::DeletedOnRequest => continue,
        };
        by_reason.entry(reason).or_default().push(old);
    }
    let kept = by_reason
        .iter()
        .map(|(reason, objects)| format!("not judged as deleted, because {reason}: {}", described(objects)));
    let shadowed =
        changes.iter().flat_map(|change| &change.shadowed).filter(|old| is_cluster(old.json())).map(|old| {
            format!(
                "a copy of {} was removed, but another copy stays; check each management cluster's folder separately",
                Name::of(old.json())
            )
        });
    shadowed.chain(kept).collect()
}

/// Returns all that the object refers to, including the names with a variable in them.
fn targets_of(manifest: &Manifest) -> impl Iterator<Item = Name<'_>> {
    let own = Name::of(manifest.json()).namespace;
    references(manifest.json(), Settings::DEFAULT).into_iter().flat_map(move |link| {
        let target = name_of(link.target, own);
        [target, Name { namespace: link.target.namespace, ..target }]
    })
}

/// An object whose namespace is a variable in one revision is paired with the object of the same name in the other.
fn pair_across_namespaces(change: &mut Change<'_>) {
    let is_open = |it: &Manifest| is_unknown(Name::of(it.json()).namespace);
    let mut deleted: BTreeMap<_, Vec<&Manifest>> = BTreeMap::new();
    for &old in &change.deletes {
        deleted.entry(Name { namespace: "", ..Name::of(old.json()) }).or_default().push(old);
    }
    let mut paired = HashSet::new();
    for (new, old) in change.writes.iter_mut().filter(|(_, old)| old.is_none()) {
        let namesakes = deleted.get_mut(&Name { namespace: "", ..Name::of(new.json()) });
        *old = namesakes.and_then(|all| all.pop_if(|old| is_open(new) || is_open(old)));
        paired.extend(old.map(|old| old.id));
    }
    change.deletes.retain(|old| !paired.contains(&old.id));
}

/// Describes the objects by their number, and names the Clusters among them.
fn described(objects: &[&Manifest]) -> String {
    let clusters = objects.iter().filter(|it| is_cluster(it.json())).take(NAMED);
    let names: Vec<_> = clusters.map(|it| Name::of(it.json()).to_string()).collect();
    let among = if names.is_empty() { String::new() } else { format!(", among them {}", names.join(", ")) };
    counted(objects.len(), "object") + &among
}
