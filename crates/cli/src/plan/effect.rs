//! One thing that a change does to a cluster or to a part of it.

use kit::json::{Json, Type};
use kit::text::shown;
use kit::unfilled::is_unknown;
use serde::Serialize;

use crate::model::rollout::is_another_version;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Effect {
    pub part: ClusterPart,
    /// The name of the affected pool, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub action: Action,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ClusterPart {
    Cluster,
    Infrastructure,
    ControlPlane,
    Pool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Destroyed,
    MayBeDestroyed,
    /// It leaves the repository, and no tool deletes it.
    LeftRunning,
    Created,
    Removed,
    Added,
    /// Its version of Kubernetes changes.
    Upgraded,
    /// Its machines are replaced.
    Replaced,
    /// Its settings change. Its machines stay, or that is up to a provider, a patch or a variable.
    Reconfigured,
    /// A change to its ClusterClass alters its templates. The provider decides whether machines are replaced.
    TemplatesAltered,
    /// A change to its ClusterClass affects a part of its templates that is unknown.
    TemplatesMayBeAltered,
    Scaled,
    /// Its inputs change, and bulkhead cannot render them.
    MayChange,
}

impl Effect {
    pub(super) fn new(part: ClusterPart, name: Option<&str>, action: Action) -> Self {
        Self { part, name: name.map(|name| shown(name).into_owned()), action, from: None, to: None }
    }

    pub(super) fn adds_nothing_to(&self, other: &Self) -> bool {
        let as_certain = Self { action: Action::TemplatesAltered, ..self.clone() };
        self == other || self.action == Action::TemplatesMayBeAltered && as_certain == *other
    }

    /// Adds a field's old and new values, if they differ. A field that is removed is left for something else to set.
    pub(super) fn at(self, path: &str, new: Json<'_>, old: Json<'_>) -> Option<Self> {
        let value = |object: Json<'_>| {
            let value = object.at(path);
            let text = value.as_str().or((value.value_type() == Type::Number).then(|| value.source()));
            text.map(|text| shown(text).into_owned())
        };
        let (from, to) = (value(old), value(new));
        let action =
            if from.iter().chain(&to).any(|it| is_unknown(it)) { Action::Reconfigured } else { self.action };
        (to.is_some() && from != to && is_another_version(new.at(path), old.at(path))).then_some(Self {
            action,
            from,
            to,
            ..self
        })
    }
}
