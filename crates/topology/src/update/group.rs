//! Puts Clusters into groups by the text of the values that some patches read.

use gotemplate::exact::Datum;
use kit::json::{Json, Type};
use rustc_hash::FxHashMap;

use super::reads::Reads;
use crate::builtins::{BuiltinReads, Builtins};
use crate::{Budget, Class, Cluster, Refusal, Role, cost, values};

/// For each path that is read, what [`text_at`] gives.
pub(super) type Group<'c> = Vec<(usize, &'c str)>;

pub(super) struct Grouping<'c> {
    pub reads: Reads<'c>,
    /// The paths that are read, other than those under `builtin`.
    pub paths: Vec<Vec<&'c str>>,
    pub builtins: BuiltinReads,
}

/// A Cluster's infrastructure, its control plane, or one of its pools.
pub(super) struct Subject<'s, 'c> {
    pub cluster: Cluster<'c>,
    /// The entry of the control plane or the pool in the Cluster's topology.
    pub entry: Json<'c>,
    pub variables: &'s Given<'c>,
    pub overrides: &'s Given<'c>,
}

/// The variables that a Cluster or one of its pools sets, as they are written.
pub(super) struct Given<'c> {
    pub list: Json<'c>,
    pub by_name: FxHashMap<&'c str, Json<'c>>,
}

impl<'c> Grouping<'c> {
    pub fn by(reads: Reads<'c>, roles: &[Role]) -> Self {
        let builtins = BuiltinReads::new(roles, &|path| reads.touches(path));
        let mut paths = reads.outermost();
        paths.retain(|path| path.first() != Some(&"builtin"));
        Self { reads, paths, builtins }
    }

    pub fn group_of(&self, subject: &Subject<'_, 'c>, budget: &mut Budget) -> Group<'c> {
        let mut group = Vec::with_capacity(self.paths.len());
        for path in &self.paths {
            match path.split_first() {
                Some((name, below)) => group.push(text_at(subject.value_of(name), below)),
                None => group.extend([subject.variables, subject.overrides].map(|it| (0, it.list.source()))),
            }
        }
        let builtins = self.builtins.inputs_of_cluster(subject.cluster).into_iter();
        group.extend(builtins.chain(self.builtins.inputs_of_entry(subject.entry)).map(|text| (0, text)));
        let bytes: usize = group.iter().map(|(_, text)| text.len()).sum();
        budget.spend(
            cost::GROUP_KEY + cost::GROUP_KEY_PATH * self.paths.len() + bytes / cost::BYTES_HASHED_PER_STEP,
        );
        group
    }

    /// Returns the data that the patches read, and whether it is valid for the subject's whole group. It is not if the
    /// schema refuses a value, since the cause may be a part of the value that is not read.
    pub fn data(
        &self,
        class: &Class<'c>,
        role: Role,
        subject: &Subject<'_, 'c>,
        budget: &mut Budget,
    ) -> (Datum, bool) {
        let mut names: Vec<&str> = match self.paths.first() {
            Some(path) if path.is_empty() => class.variables.keys().copied().collect(),
            _ => self.paths.iter().filter_map(|path| path.first().copied()).collect(),
        };
        names.dedup();
        let (mut data, mut is_typical) = (Vec::new(), true);
        for name in names {
            let Some(variable) = class.variables.get(name) else { continue };
            let value = values::of_variable(name, variable, subject.value_of(name), budget);
            is_typical &= !matches!(value, Err(Refusal::Invalid(_)));
            data.extend(value.unwrap_or(Some(Datum::Unknown)).map(|value| (name, value)));
        }
        if self.builtins.has_any {
            let Cluster { spec, namespace, name } = subject.cluster;
            let builtins = Builtins::new(class, spec, [namespace, name]);
            data.push(("builtin", builtins.of_target(role, subject.entry)));
            budget.spend(cost::BUILTINS);
        }
        (Datum::map(data), is_typical)
    }
}

impl<'c> Subject<'_, 'c> {
    pub fn value_of(&self, name: &str) -> Option<Json<'c>> {
        self.overrides.by_name.get(name).or_else(|| self.variables.by_name.get(name)).copied()
    }
}

impl<'c> Given<'c> {
    pub fn none() -> Self {
        Self { list: Json::MISSING, by_name: FxHashMap::default() }
    }

    /// `None` if the list is yet to be filled in.
    pub fn read(list: Json<'c>, budget: &mut Budget) -> Option<Self> {
        let entries = values::entries(list)?.take_while(|_| budget.spend(cost::GIVEN_VARIABLE));
        Some(Self { list, by_name: entries.collect() })
    }
}

/// How far a path leads into a variable's value, and the text of what is there. Defaults are the same for all
/// Clusters, so two that agree in this give a patch the same value at that path.
fn text_at<'c>(value: Option<Json<'c>>, path: &[&str]) -> (usize, &'c str) {
    let Some(mut value) = value else { return (0, "") };
    let mut depth = 1;
    for key in path {
        if value.value_type() != Type::Map {
            break;
        }
        (depth, value) = (depth + 1, value.get(key));
    }
    // A missing member reads as `null`, but only one that is given as null counts as set.
    (depth, if value.exists() { value.source() } else { "" })
}
