//! Flux's Kustomizations and HelmReleases: how they mark what they apply, and what their deletion deletes.

use kit::json::Json;
use kit::{Group, Kind, Object, Read};

use super::kind::{HolderKind, Link, says};
use super::{Holder, Tool, helm};

pub const KUSTOMIZATION: Kind =
    Group::of_tool("kustomize.toolkit.fluxcd.io", &["v1beta2", "v1"]).kind("Kustomization", "kustomizations");
pub const HELM_RELEASE: Kind = Group::of_tool("helm.toolkit.fluxcd.io", &["v2beta1", "v2beta2", "v2"])
    .kind("HelmRelease", "helmreleases");

pub const NAME_LABEL: &str = "kustomize.toolkit.fluxcd.io/name";
const NAMESPACE_LABEL: &str = "kustomize.toolkit.fluxcd.io/namespace";
const FINALIZER: &str = "finalizers.fluxcd.io";

/// Each label or annotation with which kustomize-controller leaves an object alone.
const KEEP_MARKS: [(&str, &str); 3] = [
    ("kustomize.toolkit.fluxcd.io/prune", "disabled"),
    ("kustomize.toolkit.fluxcd.io/reconcile", "disabled"),
    ("kustomize.toolkit.fluxcd.io/ssa", "ignore"),
];

const SUSPEND: &str = "spec.suspend";
/// With either of these, the holder's objects are in another cluster.
const REMOTE: [&str; 2] = ["spec.kubeConfig.secretRef.name", "spec.kubeConfig.configMapRef.name"];

pub const KUSTOMIZATIONS: HolderKind = HolderKind {
    finalizer: Some(FINALIZER),
    lets_go: |holder| kustomization_lets_go(holder) || remote_cluster(holder.json()).is_some(),
    spares: |_, object| is_kept(object.json()),
    sparing_marks: &[KEEP_MARKS[0].0, KEEP_MARKS[1].0, KEEP_MARKS[2].0],
    release: "set its spec.deletionPolicy to Orphan",
    ..HolderKind::new(
        Read::list_all(KUSTOMIZATION, &[SUSPEND, "spec.prune", "spec.deletionPolicy", REMOTE[0], REMOTE[1]]),
        Link::Labels { name: NAME_LABEL, namespace: Some(NAMESPACE_LABEL) },
    )
};

pub const HELM_RELEASES: HolderKind = HolderKind {
    finalizer: Some(FINALIZER),
    lets_go: |holder| is_suspended(holder) || remote_cluster(holder.json()).is_some(),
    spares: |_, object| helm::is_kept(object.json()),
    sparing_marks: &[helm::RESOURCE_POLICY],
    release: "set its spec.suspend to true",
    ..HolderKind::new(
        Read::list_all(HELM_RELEASE, &[SUSPEND, REMOTE[0], REMOTE[1]]),
        Link::Labels {
            name: "helm.toolkit.fluxcd.io/name",
            namespace: Some("helm.toolkit.fluxcd.io/namespace"),
        },
    )
};

pub(super) fn is_suspended(holder: &Object<'_>) -> bool {
    holder.json().at(SUSPEND).as_bool() == Some(true)
}

/// The name of the kubeconfig with which the holder applies its objects to another cluster.
pub fn remote_cluster(holder: Json<'_>) -> Option<&str> {
    REMOTE.iter().map(|path| holder.text_at(path)).find(|name| !name.is_empty())
}

pub(super) fn prunes(kustomization: &Object<'_>) -> bool {
    kustomization.json().at("spec.prune").as_bool() == Some(true)
}

/// Whether the Kustomization leaves its objects in place when it is deleted.
pub(super) fn kustomization_lets_go(kustomization: &Object<'_>) -> bool {
    is_suspended(kustomization)
        || match kustomization.json().text_at("spec.deletionPolicy") {
            "" | "MirrorPrune" => !prunes(kustomization),
            policy => policy == "Orphan",
        }
}

/// Whether kustomize-controller leaves the object in place, both when it prunes and when its Kustomization is deleted.
pub fn is_kept(object: Json<'_>) -> bool {
    let has = |map| KEEP_MARKS.iter().any(|(key, value)| says(object, map, key, value));
    has("annotations") || has("labels")
}

/// Whether the holder is a Kustomization with no object of this kind in its inventory, so that it would delete none.
/// Lists omit inventories for their size, so this saves look-ups only for the Kustomization in the request.
pub(super) fn has_applied_none(holder: &Object<'_>, kind: &Kind) -> bool {
    let inventory = holder.json().at("status.inventory");
    // An entry's id is `<namespace>_<name>_<group>_<kind>`.
    let is_of_kind = |entry: Json<'_>| {
        let mut parts = entry.text_at("id").rsplit('_');
        parts.next() == Some(kind.name) && parts.next() == Some(kind.group.name)
    };
    holder.is(&KUSTOMIZATION) && !inventory.is_null() && !inventory.get("entries").items().any(is_of_kind)
}

/// Flux tries all objects of a stage with dry runs before it writes any of them, and stops at a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Definitions,
    Classes,
    Rest,
}

impl Stage {
    pub fn of(kind: &str) -> Self {
        match kind {
            "CustomResourceDefinition" | "Namespace" | "ClusterRole" => Self::Definitions,
            _ if kind.ends_with("Class") => Self::Classes,
            _ => Self::Rest,
        }
    }
}

pub fn kustomization<'a>(object: &Object<'a>) -> Option<Holder<'a>> {
    let name = object.label(NAME_LABEL).filter(|name| !name.is_empty())?;
    let namespace = object.label(NAMESPACE_LABEL).unwrap_or_default();
    Some(Holder { tool: Tool::Flux, namespace, name })
}
