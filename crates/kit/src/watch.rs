//! The requests that a policy is sent.

use crate::{ClusterType, Group, Kind, Operation};

pub struct Watch {
    pub operations: &'static [Operation],
    pub kinds: Vec<Kind>,
    pub family: Option<Family>,
    /// Narrows a kind that every cluster has to the one type of cluster where it matters.
    pub cluster_type: Option<ClusterType>,
}

/// Kinds that are matched by group and name pattern instead of being listed. They are assumed to be namespaced.
#[derive(Clone, Copy)]
pub struct Family {
    pub groups: &'static [Group],
    pub naming: Naming,
}

/// Which of a group's kinds are in a family.
#[derive(Clone, Copy)]
pub enum Naming {
    EndsIn(&'static [&'static str]),
    DoesNotEndIn(&'static [&'static str]),
}

impl Naming {
    fn admits(self, kind: &str) -> bool {
        let ends_in = |suffixes: &[&str]| suffixes.iter().any(|suffix| kind.ends_with(suffix));
        match self {
            Self::EndsIn(suffixes) => ends_in(suffixes),
            Self::DoesNotEndIn(suffixes) => !ends_in(suffixes),
        }
    }
}

/// What the declaration knows of a request's kind.
pub(crate) struct Watched {
    pub group: Group,
    pub namespaced: bool,
}

impl Watch {
    pub fn creates(kinds: &[Kind]) -> Self {
        Self::of(&[Operation::Create], kinds)
    }

    pub fn writes(kinds: &[Kind]) -> Self {
        Self::of(&[Operation::Create, Operation::Update], kinds)
    }

    pub fn updates(kinds: &[Kind]) -> Self {
        Self::of(&[Operation::Update], kinds)
    }

    pub fn deletes(kinds: &[Kind]) -> Self {
        Self::of(&[Operation::Delete], kinds)
    }

    pub fn deletes_any(family: Family) -> Self {
        Self { family: Some(family), ..Self::deletes(&[]) }
    }

    fn of(operations: &'static [Operation], kinds: &[Kind]) -> Self {
        Self { operations, kinds: kinds.to_vec(), family: None, cluster_type: None }
    }

    pub fn only_in(self, cluster_type: ClusterType) -> Self {
        Self { cluster_type: Some(cluster_type), ..self }
    }

    /// The group of each kind, and those of the family.
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.kinds.iter().map(|kind| &kind.group).chain(self.family.iter().flat_map(|family| family.groups))
    }

    pub fn covers(&self, operation: Operation, group: &str, kind: &str) -> bool {
        self.find(operation, group, kind).is_some()
    }

    pub(crate) fn find(&self, operation: Operation, group: &str, kind: &str) -> Option<Watched> {
        if !self.operations.contains(&operation) {
            return None;
        }
        if let Some(listed) = self.kinds.iter().find(|listed| listed.is(group, kind)) {
            return Some(Watched { group: listed.group, namespaced: listed.namespaced });
        }
        let family = self.family.filter(|family| family.naming.admits(kind))?;
        let group = family.groups.iter().find(|member| member.name == group)?;
        Some(Watched { group: *group, namespaced: true })
    }
}
