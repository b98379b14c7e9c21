//! Guesses which object a dangling reference was meant to name.

use std::collections::{BTreeSet, HashMap, HashSet};

use shapes::capi::{CLUSTER, CLUSTER_CLASS};

use super::links::links;
use super::tree::Tree;
use crate::input::Name;

/// How many names on each side of the absent one, in alphabetical order, are compared with it.
const NEIGHBOURS: usize = 25;

/// Kinds that end in the same one of these suffixes can replace each other.
const ROLES: [&str; 7] =
    ["MachineTemplate", "ConfigTemplate", "Template", "Identity", "Cluster", "ControlPlane", "Pool"];

pub struct NearMisses<'a> {
    /// The candidates are unreferenced objects, Clusters and ClusterClasses. A template or Secret that is in use has a
    /// similar name by design.
    available: BTreeSet<Name<'a>>,
    /// The objects of providers' kinds, by namespace and name.
    of_any_kind: HashMap<(&'a str, &'a str), Vec<Name<'a>>>,
}

impl<'a> NearMisses<'a> {
    pub fn in_tree(tree: &Tree<'a>) -> Self {
        let all_links = tree.manifests().flat_map(|(_, manifest)| links(tree, manifest.json()));
        let named: HashSet<_> = all_links.flat_map(|link| Vec::from_iter(link.targets())).collect();
        let is_available =
            |name: &Name<'a>| name.is(&CLUSTER) || name.is(&CLUSTER_CLASS) || !named.contains(name);
        let available: BTreeSet<_> = tree.manifests().map(|(name, _)| name).filter(is_available).collect();

        let mut of_any_kind: HashMap<_, Vec<_>> = HashMap::new();
        for name in available.iter().filter(|name| is_of_provider(**name)) {
            of_any_kind.entry((name.namespace, name.name)).or_default().push(*name);
        }
        Self { available, of_any_kind }
    }

    /// `earlier` is what the same field named before, if that is still there.
    pub fn of<'n>(
        &'n self,
        tree: &'n Tree<'a>,
        absent: Name<'n>,
        earlier: Option<Name<'n>>,
    ) -> Option<Name<'n>> {
        let is_near = |other: &Name<'_>| {
            let differences = [
                other.group != absent.group || other.kind != absent.kind,
                other.namespace != absent.namespace,
            ];
            match other.name == absent.name {
                true => differences != [true; 2],
                false => differences == [false; 2] && distance(absent.name, other.name).is_some(),
            }
        };
        (earlier.filter(is_near))
            .or_else(|| self.with_a_similar_name(absent))
            .or_else(|| self.of_another_kind(absent))
            .or_else(|| tree.in_another_namespace(absent))
    }

    fn with_a_similar_name<'n>(&'n self, absent: Name<'n>) -> Option<Name<'n>> {
        let available: &BTreeSet<Name<'n>> = &self.available;
        let neighbours = available
            .range(..absent)
            .rev()
            .take(NEIGHBOURS)
            .chain(available.range(absent..).take(NEIGHBOURS));
        let alike = neighbours.filter(|other| Name { name: absent.name, ..**other } == absent);
        alike
            .filter_map(|other| Some((distance(absent.name, other.name)?, *other)))
            .min()
            .map(|(_, name)| name)
    }

    fn of_another_kind<'n>(&'n self, absent: Name<'n>) -> Option<Name<'n>> {
        let all: &HashMap<(&'n str, &'n str), Vec<Name<'n>>> = &self.of_any_kind;
        let role = ROLES.into_iter().find(|role| absent.kind.ends_with(role))?;
        let namesakes = all.get(&(absent.namespace, absent.name))?;
        if !is_of_provider(absent) {
            return None;
        }
        namesakes.iter().copied().find(|other| other.kind.ends_with(role))
    }
}

fn is_of_provider(name: Name<'_>) -> bool {
    name.group.contains(".cluster.x-k8s.io")
}

/// Returns the number of typos between two names, if it is small for their length.
pub fn distance(one: &str, other: &str) -> Option<usize> {
    let most = if one.len() < 8 { 1 } else { 2 };
    let is_comparable = one.len().abs_diff(other.len()) <= most && (3..=253).contains(&one.len());
    is_comparable
        .then(|| strsim::osa_distance(&one.to_lowercase(), &other.to_lowercase()))
        .filter(|edits| *edits <= most)
}
