//! Kinds of object, and the clusters in which they live.

use crate::Read;

/// A sort of cluster that bulkhead runs in. The chart has a switch for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    ClusterApi,
    KubermaticSeed,
    KubermaticUserCluster,
    Lieutenant,
}

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// Empty for the core group.
    pub group: &'static str,
    pub name: &'static str,
    pub plural: &'static str,
    /// The versions whose shape the policies know, oldest first.
    pub versions: &'static [&'static str],
    pub namespaced: bool,
    /// `None` for a kind that every cluster has.
    pub place: Option<Place>,
}

const CORE: Kind = Kind { group: "", name: "", plural: "", versions: &["v1"], namespaced: true, place: None };

pub const SECRET: Kind = CORE.sibling("Secret", "secrets");
pub const CONFIG_MAP: Kind = CORE.sibling("ConfigMap", "configmaps");
pub const NAMESPACE: Kind = CORE.sibling("Namespace", "namespaces").cluster_scoped();
pub const DEFINITION: Kind = Kind { group: "apiextensions.k8s.io", ..CORE }
    .sibling("CustomResourceDefinition", "customresourcedefinitions")
    .cluster_scoped();

/// Tells which kinds are served without a live call.
pub(crate) const DEFINITIONS: Read =
    Read::list(DEFINITION, &["spec.versions.name", "spec.versions.served", "spec.versions.storage"]);

impl Kind {
    /// An API group, from which [`Kind::sibling`] makes its kinds.
    pub const fn group(group: &'static str, versions: &'static [&'static str], place: Place) -> Self {
        Self { group, versions, place: Some(place), ..CORE }
    }

    /// A namespaced kind of the same group, versions and place.
    pub const fn sibling(self, name: &'static str, plural: &'static str) -> Self {
        Self { name, plural, namespaced: true, ..self }
    }

    pub const fn cluster_scoped(self) -> Self {
        Self { namespaced: false, ..self }
    }

    pub const fn in_versions(self, versions: &'static [&'static str]) -> Self {
        Self { versions, ..self }
    }

    /// Whether a CustomResourceDefinition provides it.
    pub fn is_custom(&self) -> bool {
        self.place.is_some()
    }

    pub fn is(&self, group: &str, name: &str) -> bool {
        self.name == name && self.group == group
    }

    pub fn api_version(&self, version: &str) -> String {
        if self.group.is_empty() { version.to_owned() } else { format!("{}/{version}", self.group) }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.is(other.group, other.name)
    }
}

impl Eq for Kind {}
