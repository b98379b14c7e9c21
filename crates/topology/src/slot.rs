//! Slots, the fields in which a ClusterClass names a template, and which of them a patch selects.

use kit::json::Json;
pub(crate) use shapes::capi::class::POOLS;
use shapes::capi::class::slots;
pub use shapes::capi::class::{Part, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot<'a> {
    pub role: Role,
    pub part: Part,
    /// Empty unless the role is a pool's.
    pub worker_class: &'a str,
    pub api_version: &'a str,
    pub kind: &'a str,
    /// Empty for a template that the ClusterClass holds inline.
    pub name: &'a str,
}

pub(crate) struct Selector<'a> {
    api_version: &'a str,
    kind: &'a str,
    resources: Json<'a>,
}

impl<'a> Slot<'a> {
    /// A slot that names no template gives `None`, so that the caller can still charge the budget for it.
    pub(crate) fn all_in(spec: Json<'a>) -> impl Iterator<Item = Option<Self>> {
        slots(spec).map(|slot| {
            let reference = slot.template?;
            let [api_version, kind, name] = ["apiVersion", "kind", "name"].map(|key| reference.text_at(key));
            Some(Self {
                role: slot.role,
                part: slot.part,
                worker_class: slot.worker_class,
                api_version,
                kind,
                name,
            })
        })
    }
}

impl<'a> Selector<'a> {
    pub(crate) fn read(selector: Json<'a>) -> Self {
        let (api_version, kind) = (selector.text_at("apiVersion"), selector.text_at("kind"));
        Self { api_version, kind, resources: selector.get("matchResources") }
    }

    /// The number of work steps that matching this selector may cost.
    pub(crate) fn weight(&self) -> usize {
        1 + self.resources.source().len() / 64
    }

    pub(crate) fn matches(&self, slot: &Slot<'_>) -> bool {
        let is_set = |key| self.resources.get(key).as_bool() == Some(true);
        let names_class = |key| {
            let mut patterns = self.resources.get(key).get("names").items().filter_map(Json::as_str);
            patterns.any(|pattern| fits(pattern, slot.worker_class))
        };
        (self.kind, self.api_version) == (slot.kind, slot.api_version)
            && match slot.role {
                Role::Infrastructure => is_set("infrastructureCluster"),
                Role::ControlPlane => is_set("controlPlane"),
                Role::MachineDeployment => names_class("machineDeploymentClass"),
                Role::MachinePool => names_class("machinePoolClass"),
            }
    }
}

fn fits(pattern: &str, name: &str) -> bool {
    pattern == name
        || pattern.strip_prefix('*').is_some_and(|end| name.ends_with(end))
        || pattern.strip_suffix('*').is_some_and(|start| name.starts_with(start))
}
