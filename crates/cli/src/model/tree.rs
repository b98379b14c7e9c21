//! One state of the files, in which objects are found by name.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};

use kit::json::Json;
use kit::{Kind, Settings};
use shapes::capi::{CLUSTER, CLUSTER_CLASS};

use super::copies::Copies;
use super::named::named_class;
use crate::applied::Unread;
use crate::cluster::Live;
use crate::input::fields::address_of;
use crate::input::{Implied, Manifest, Name};
use crate::unknowns::VariableNames;

/// What is known besides the files.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub context: &'a [&'a Manifest],
    pub live: Option<&'a Live>,
    /// The settings of `credentials-in-use`, which say where providers keep their Secrets.
    pub credential_settings: Settings<'a>,
    /// Whether the namespace of an object that gives none is a guess.
    pub guesses_namespace: bool,
    /// The names of the Secrets and ConfigMaps that a kustomization which was not built would generate.
    pub generated: &'a BTreeSet<&'a str>,
    pub unread: &'a Unread,
    pub implied: &'a Implied,
    /// Whether something that could not be rendered may hold further Clusters.
    pub has_unseen_clusters: bool,
    /// The holders of these objects delete them and create them again when an update is refused. They are in order of address.
    pub forced: &'a [&'a Manifest],
}

impl<'a> Surroundings<'a> {
    /// This is true of Helm's output, where only the references contain the release's namespace.
    pub fn guesses_namespace_of(&self, manifest: &Manifest) -> bool {
        self.guesses_namespace && manifest.lacks_namespace()
    }

    /// Makes the surroundings for a tree that is only used to find objects by name.
    pub fn plain(context: &'a [&'a Manifest], live: Option<&'a Live>, unread: &'a Unread) -> Self {
        static NOTHING: BTreeSet<&str> = BTreeSet::new();
        static NONE_IMPLIED: Implied = Implied::NONE;
        Self {
            context,
            live,
            credential_settings: Settings::DEFAULT,
            guesses_namespace: false,
            generated: &NOTHING,
            unread,
            implied: &NONE_IMPLIED,
            has_unseen_clusters: false,
            forced: &[],
        }
    }
}

/// The key is a ClusterClass's name and the address of the copy that the Clusters use, or `None` if that is unknown.
type ClustersByClass<'a> = HashMap<(Name<'a>, Option<usize>), BTreeSet<Name<'a>>>;

pub struct Tree<'a> {
    objects: HashMap<Name<'a>, &'a Manifest>,
    copies: Copies<'a>,
    pub surroundings: Surroundings<'a>,
    variable_names: VariableNames<'a>,
    /// The first object of each name, by that name without its namespace.
    in_any_namespace: OnceCell<HashMap<Name<'a>, Name<'a>>>,
    clusters: OnceCell<ClustersByClass<'a>>,
}

impl<'a> Tree<'a> {
    pub fn new(manifests: impl Iterator<Item = &'a Manifest>, surroundings: Surroundings<'a>) -> Self {
        let room = surroundings.context.len() + manifests.size_hint().0;
        let (mut objects, mut copies) = (HashMap::with_capacity(room), Copies::default());
        for manifest in manifests {
            let name = Name::of(manifest.json());
            if let Some(earlier) = objects.insert(name, manifest) {
                copies.add(name, earlier, manifest);
            }
        }
        for &manifest in surroundings.context.iter().rev() {
            objects.entry(Name::of(manifest.json())).or_insert(manifest);
        }
        let variable_names = VariableNames::among(objects.keys().copied());
        Self {
            objects,
            copies,
            surroundings,
            variable_names,
            in_any_namespace: OnceCell::new(),
            clusters: OnceCell::new(),
        }
    }

    pub fn find(&self, name: Name<'_>) -> Option<Json<'a>> {
        self.manifest(name).map(Manifest::json)
    }

    pub fn manifest(&self, name: Name<'_>) -> Option<&'a Manifest> {
        let objects: &HashMap<Name<'_>, &'a Manifest> = &self.objects;
        objects.get(&name).copied()
    }

    /// Returns the objects sorted by name.
    pub fn all_of(&self, kind: &Kind) -> Vec<Json<'a>> {
        let mut all: Vec<_> = self.objects.iter().filter(|(name, _)| name.is(kind)).collect();
        all.sort_unstable_by_key(|(name, _)| *name);
        all.into_iter().map(|(_, manifest)| manifest.json()).collect()
    }

    pub fn manifests(&self) -> impl Iterator<Item = (Name<'a>, &'a Manifest)> {
        self.objects.iter().map(|(name, manifest)| (*name, *manifest))
    }

    pub fn in_another_namespace<'n>(&'n self, absent: Name<'n>) -> Option<Name<'n>> {
        let all: &HashMap<Name<'n>, Name<'n>> = self.in_any_namespace.get_or_init(|| {
            let mut first_of_each: HashMap<_, Name<'a>> = HashMap::new();
            for &name in self.objects.keys() {
                let first = first_of_each.entry(Name { namespace: "", ..name }).or_insert(name);
                *first = name.min(*first);
            }
            first_of_each
        });
        all.get(&Name { namespace: "", ..absent }).copied()
    }

    pub fn with_differing_copies(&self) -> impl Iterator<Item = Name<'a>> {
        self.copies.differing()
    }

    pub fn has_differing_copies(&self, name: Name<'_>) -> bool {
        self.copies.differ(name)
    }

    /// Whether the request to write `user` looks the name up with [`Self::find_for`]. Otherwise the later copy counts.
    pub fn is_chosen_by(&self, user: Json<'_>, name: Name<'_>) -> bool {
        (name.is_class_or_template() || name.is(&CLUSTER) && self.is_one_class_of_several(user))
            && self.copies.differ(name)
    }

    /// Whether the object is one of several differing copies of a ClusterClass, with no cluster to say which is stored.
    pub fn is_one_class_of_several(&self, object: Json<'_>) -> bool {
        let name = Name::of(object);
        self.surroundings.live.is_none() && name.is(&CLUSTER_CLASS) && self.copies.differ(name)
    }

    /// Finds the copy that `user` refers to. Also returns `None` if that is ambiguous.
    pub fn find_for(&self, user: Json<'_>, name: Name<'_>) -> Option<Json<'a>> {
        if !self.copies.differ(name) {
            return self.find(name);
        }
        let user = self.copies.manifest_of(user).or(self.manifest(Name::of(user)));
        self.copies.meant_by(user, name).map(Manifest::json)
    }

    /// The Clusters that may mean this copy of their ClusterClass, in order of name.
    pub fn clusters_of_copy<'s>(&'s self, class: Json<'s>) -> Vec<Name<'s>> {
        let by_class: &ClustersByClass<'s> = self.clusters.get_or_init(|| self.clusters_by_class());
        let [sure, possible] =
            [Some(address_of(class)), None].map(|copy| by_class.get(&(Name::of(class), copy)));
        Vec::from_iter(BTreeSet::from_iter(sure.into_iter().chain(possible).flatten().copied()))
    }

    fn clusters_by_class(&self) -> ClustersByClass<'a> {
        let mut by_class = ClustersByClass::new();
        for (name, last) in self.objects.iter().filter(|(name, _)| name.is(&CLUSTER)) {
            let copies = self.copies.all(*name).unwrap_or(std::slice::from_ref(last));
            for cluster in copies.iter().map(|copy| copy.json()) {
                let Some((_, class)) = named_class(cluster) else { continue };
                by_class
                    .entry((class, self.find_for(cluster, class).map(address_of)))
                    .or_default()
                    .insert(*name);
            }
        }
        by_class
    }

    /// Whether Kustomize, a variable or a skipped file may yet make an object of this name.
    pub fn is_possibly_there(&self, name: Name<'_>) -> bool {
        self.surroundings.unread.may_name(name.kind, name.name)
            || self.variable_names.may_become(name)
            || name.group.is_empty() && self.surroundings.generated.contains(name.name)
    }
}
