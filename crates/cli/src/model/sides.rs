//! The base and the new state, with each holder matched to its counterpart on the other side.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::path::Path;
use std::sync::Arc;

use crate::applied::{Applied, Delivery, Gap, Hides, Obstacle, States, Unread, release_of};
use crate::input::{Manifest, ManifestId, Name};

pub struct Sides<'a> {
    pub old: Side<'a>,
    pub new: Side<'a>,
    /// The objects of a backup that is the base.
    pub backed_up: Vec<&'a Manifest>,
    /// Maps each delivery of the base to its position in the new state.
    successors: Vec<Option<usize>>,
    predecessors: Vec<Option<usize>>,
    are_plain: bool,
    held_now: OnceCell<HashSet<Name<'a>>>,
}

pub struct Side<'a> {
    pub deliveries: &'a [Delivery],
    places: OnceCell<HashMap<ManifestId, (usize, &'a Applied)>>,
    names: Vec<OnceCell<HashSet<Name<'a>>>>,
    /// The objects that may be hidden in gaps which only this side has. Files that nothing includes share the key
    /// `None`.
    hidden: HashMap<Option<usize>, Hidden<'a>>,
}

#[derive(Default)]
struct Hidden<'a> {
    anything: Option<&'a Gap>,
    /// These are keyed by a path without its extensions.
    files: HashMap<&'a Path, HashMap<&'a str, &'a Gap>>,
    texts: Option<(&'a Gap, Unread)>,
}

impl<'a> Sides<'a> {
    pub fn of(states: &'a States) -> Self {
        let (new, old) =
            (&*states.input.deliveries, states.base.as_ref().map_or(&[][..], |it| &it.deliveries));
        let identity = |all: &'a [Delivery], it: &'a Delivery| match it.holder.as_ref().zip(it.parent) {
            Some((holder, parent)) => (
                Some((all[parent].cluster.as_str(), Name::of(holder.json()), release_of(holder.json()))),
                None,
            ),
            None => (None, Some(&*it.root)),
        };
        let keys = |all: &'a [Delivery]| Vec::from_iter(all.iter().map(|it| (identity(all, it), &*it.root)));
        let successors = pair(&keys(old), &keys(new));
        let mut predecessors = vec![None; new.len()];
        for (old, new) in successors.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?))) {
            predecessors[new] = Some(old);
        }
        let backed_up = states.base.iter().flat_map(|it| &it.backups).flat_map(|it| &it.manifests).collect();
        let are_plain = old.iter().chain(new).all(Delivery::is_plain);
        let (old, new) = (Side::new(old, new, &successors), Side::new(new, old, &predecessors));
        Self { old, new, backed_up, successors, predecessors, are_plain, held_now: OnceCell::new() }
    }

    /// Whether both states are only files that nothing includes.
    pub fn are_plain(&self) -> bool {
        self.are_plain
    }

    /// Whether any holder of the new state applies an object of this name.
    pub fn is_held_now(&self, name: Name<'_>) -> bool {
        let held =
            self.new.deliveries.iter().filter(|it| it.holder.is_some()).flat_map(|it| &it.contents.objects);
        let names: &HashSet<Name<'_>> =
            self.held_now.get_or_init(|| held.map(|it| Name::of(it.manifest.json())).collect());
        names.contains(&name)
    }

    pub fn successor(&self, old: usize) -> Option<usize> {
        self.successors[old]
    }

    pub fn predecessor(&self, new: usize) -> Option<usize> {
        self.predecessors[new]
    }

    /// Finds a gap in the base that may have held this object, in which case the object may not be new.
    pub fn hid_before<'m>(&'m self, mut delivery: usize, mut object: &'m Manifest) -> Option<&'a Gap> {
        loop {
            let Delivery { holder, parent, .. } = &self.new.deliveries[delivery];
            match (self.predecessor(delivery), holder.as_ref().zip(*parent)) {
                (None, Some((holder, parent))) => (delivery, object) = (parent, holder),
                (earlier, _) => return self.old.hides(earlier, object),
            }
        }
    }
}

/// Matches each old item with a new one of the same identity. If there are several, the one in the same place wins.
pub fn pair<'k, I: Eq + Hash, P: Eq + Hash>(old: &'k [(I, P)], new: &'k [(I, P)]) -> Vec<Option<usize>> {
    if old.is_empty() {
        return Vec::new();
    }
    let (mut successors, mut is_taken) = (vec![None; old.len()], vec![false; new.len()]);
    for heeds_place in [true, false] {
        let key = |(identity, place): &'k (I, P)| (identity, heeds_place.then_some(place));
        let mut free: HashMap<_, VecDeque<_>> = HashMap::new();
        for (position, item) in new.iter().enumerate().filter(|(position, _)| !is_taken[*position]) {
            free.entry(key(item)).or_default().push_back(position);
        }
        for (item, successor) in old.iter().zip(&mut successors).filter(|(_, it)| it.is_none()) {
            *successor = free.get_mut(&key(item)).and_then(VecDeque::pop_front);
            successor.iter().for_each(|position| is_taken[*position] = true);
        }
    }
    successors
}

impl<'a> Side<'a> {
    fn new(deliveries: &'a [Delivery], others: &'a [Delivery], counterparts: &[Option<usize>]) -> Self {
        let gaps = |it: &'a Delivery| it.contents.gaps.iter().map(|gap| gap.fingerprint);
        let of_plain_files: HashSet<_> = others.iter().filter(|it| it.is_plain()).flat_map(gaps).collect();
        let mut hidden: HashMap<_, Hidden<'a>> = HashMap::new();
        for (position, delivery) in
            deliveries.iter().enumerate().filter(|(_, it)| !it.contents.gaps.is_empty())
        {
            let own: HashSet<_> =
                counterparts[position].into_iter().flat_map(|it| gaps(&others[it])).collect();
            let (key, shared) =
                if delivery.is_plain() { (None, &of_plain_files) } else { (Some(position), &own) };
            for gap in delivery.contents.gaps.iter().filter(|gap| !shared.contains(&gap.fingerprint)) {
                hidden.entry(key).or_default().add(gap);
            }
        }
        Self { deliveries, places: OnceCell::new(), names: vec![OnceCell::new(); deliveries.len()], hidden }
    }

    /// Finds the position of the object's delivery, and the object as that has it.
    pub fn place_of(&self, object: &Manifest) -> Option<(usize, &'a Applied)> {
        let places = self.places.get_or_init(|| {
            let of_one = |(position, it): (usize, &'a Delivery)| {
                it.contents.objects.iter().map(move |it| (it.manifest.id, (position, it)))
            };
            self.deliveries.iter().enumerate().flat_map(of_one).collect()
        });
        places.get(&object.id).copied()
    }

    pub fn delivery_of(&self, object: &Manifest) -> Option<&'a Delivery> {
        self.place_of(object).map(|(position, _)| &self.deliveries[position])
    }

    /// The position of the object's delivery, if that is a holder's.
    pub fn holding(&self, object: &Manifest) -> Option<usize> {
        self.place_of(object).map(|(position, _)| position).filter(|it| self.deliveries[*it].holder.is_some())
    }

    /// The positions and holders from a delivery up to its root.
    pub fn chain(&self, delivery: usize) -> impl Iterator<Item = (usize, &'a Arc<Manifest>)> + use<'a> {
        let deliveries = self.deliveries;
        let upwards = std::iter::successors(Some(delivery), move |it| deliveries[*it].parent);
        upwards.filter_map(move |it| Some((it, deliveries[it].holder.as_ref()?)))
    }

    pub fn applies(&self, delivery: usize, name: Name<'_>) -> bool {
        let objects = self.deliveries[delivery].contents.objects.iter();
        let names: &HashSet<Name<'_>> =
            self.names[delivery].get_or_init(|| objects.map(|it| Name::of(it.manifest.json())).collect());
        names.contains(&name)
    }

    /// The gap that may hold an object of the other side. `delivery` is `None` if its root has no match on this side.
    pub fn hides(&self, delivery: Option<usize>, object: &Manifest) -> Option<&'a Gap> {
        let is_held = delivery.is_some_and(|it| self.deliveries[it].holder.is_some());
        let keys = delivery.map(Some).into_iter().chain((!is_held).then_some(None));
        keys.filter_map(|key| self.hidden.get(&key)).find_map(|hidden| hidden.gap_for(object))
    }

    /// Why what a delivery applies may differ from what bulkhead sees, if only this side has that obstacle.
    pub fn obstacle_of(&self, delivery: usize) -> Option<&'a Arc<Obstacle>> {
        Some(&self.hidden.get(&Some(delivery))?.anything?.obstacle)
    }
}

impl<'a> Hidden<'a> {
    fn add(&mut self, gap: &'a Gap) {
        match &gap.hides {
            Hides::Anything => _ = self.anything.get_or_insert(gap),
            Hides::File(path) => {
                let (folder, stem) = folder_and_stem(path);
                self.files.entry(folder).or_default().insert(stem, gap);
            }
            Hides::Text(path, text) => self.texts.get_or_insert((gap, Unread::default())).1.add(path, text),
        }
    }

    fn gap_for(&self, object: &Manifest) -> Option<&'a Gap> {
        let of_file = object
            .relative_path()
            .map(folder_and_stem)
            .and_then(|(folder, stem)| self.files.get(folder)?.get(stem));
        let of_text =
            || self.texts.as_ref().filter(|(_, unread)| unread.may_hold(object)).map(|(gap, _)| *gap);
        of_file.copied().or_else(of_text).or(self.anything)
    }
}

fn folder_and_stem(path: &Path) -> (&Path, &str) {
    let name = path.file_name().and_then(|it| it.to_str()).unwrap_or_default();
    (path.parent().unwrap_or(path), name.split('.').next().unwrap_or_default())
}
