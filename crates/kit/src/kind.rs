//! Kinds of object, their API groups, and the clusters in which they live.

use crate::{Ground, Read, Review};

/// A type of cluster that bulkhead runs in, also called a place. The chart has a switch for each, under `places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClusterType {
    ClusterApi,
    KubermaticSeed,
    KubermaticUserCluster,
    Lieutenant,
    Rancher,
}

#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// Empty for the core group.
    pub name: &'static str,
    /// The versions whose shape the policies know, oldest first.
    pub versions: &'static [&'static str],
    /// `None` for a group that any type of cluster may have.
    pub cluster_type: Option<ClusterType>,
    /// Whether CustomResourceDefinitions provide its kinds.
    pub is_custom: bool,
    pub migration: Option<&'static Migration>,
}

/// How a group's objects are carried from one cluster to another, by a tool that stops at the first refusal.
/// It belongs to the group so that no policy can forget it.
#[derive(Debug)]
pub struct Migration {
    pub reads: fn() -> Vec<Read>,
    /// Says why a CREATE is part of a migration, in which case its denials become warnings.
    pub migration_reason: fn(&Review<'_>) -> Option<&'static str>,
    /// If there is no such reason, finds the field that may give one once it is filled in.
    pub open_ground: fn(&Review<'_>) -> Option<Ground>,
}

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub group: Group,
    pub name: &'static str,
    pub plural: &'static str,
    pub namespaced: bool,
}

pub const SECRET: Kind = Group::built_in("").kind("Secret", "secrets");
pub const CONFIG_MAP: Kind = Group::built_in("").kind("ConfigMap", "configmaps");
pub const NAMESPACE: Kind = Group::built_in("").kind("Namespace", "namespaces").cluster_scoped();
pub const EVENT: Kind = Group::built_in("").kind("Event", "events");
pub const LEASE: Kind = Group::built_in("coordination.k8s.io").kind("Lease", "leases");
pub const ENDPOINT_SLICE: Kind = Group::built_in("discovery.k8s.io").kind("EndpointSlice", "endpointslices");
pub const CLUSTER_ROLE: Kind =
    Group::built_in("rbac.authorization.k8s.io").kind("ClusterRole", "clusterroles").cluster_scoped();
pub const DEFINITION: Kind = Group::built_in("apiextensions.k8s.io")
    .kind("CustomResourceDefinition", "customresourcedefinitions")
    .cluster_scoped();

impl Group {
    pub(crate) const fn built_in(name: &'static str) -> Self {
        Self { name, versions: &["v1"], cluster_type: None, is_custom: false, migration: None }
    }

    pub const fn new(name: &'static str, versions: &'static [&'static str], lives_in: ClusterType) -> Self {
        Self { cluster_type: Some(lives_in), ..Self::of_tool(name, versions) }
    }

    /// Makes a group for a deployment tool's kinds, which may be installed in any type of cluster.
    pub const fn of_tool(name: &'static str, versions: &'static [&'static str]) -> Self {
        Self { name, versions, cluster_type: None, is_custom: true, migration: None }
    }

    /// Overrides the versions, since providers share API groups but each has versions of its own.
    pub const fn in_versions(self, versions: &'static [&'static str]) -> Self {
        Self { versions, ..self }
    }

    pub const fn migrated_by(self, migration: &'static Migration) -> Self {
        Self { migration: Some(migration), ..self }
    }

    /// A namespaced kind.
    pub const fn kind(self, name: &'static str, plural: &'static str) -> Kind {
        Kind { group: self, name, plural, namespaced: true }
    }

    pub fn api_version(&self, version: &str) -> String {
        if self.name.is_empty() { version.to_owned() } else { [self.name, version].join("/") }
    }
}

impl Kind {
    pub const fn cluster_scoped(self) -> Self {
        Self { namespaced: false, ..self }
    }

    /// Whether a CustomResourceDefinition provides it.
    pub fn is_custom(&self) -> bool {
        self.group.is_custom
    }

    pub fn is(&self, group: &str, name: &str) -> bool {
        self.name == name && self.group.name == group
    }

    /// The name that kubectl, Velero and the CRD use, such as `secrets` or `clusters.cluster.x-k8s.io`.
    pub fn resource_name(&self) -> String {
        if self.group.name.is_empty() {
            self.plural.to_owned()
        } else {
            [self.plural, self.group.name].join(".")
        }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.is(other.group.name, other.name)
    }
}

impl Eq for Kind {}
