//! Holders, with a file for each tool.
//!
//! A holder is an object, such as a HelmRelease or a Namespace, whose deletion deletes other objects. A [`HolderKind`]
//! says which, and [`Holdings`] follows holders to their Clusters and back. The deployment tools also leave marks
//! (labels and annotations) on what they apply, which [`of`] reads.

pub mod argo_cd;
pub mod fleet;
pub mod flux;
pub mod giant_swarm;
mod held;
pub mod helm;
mod holdings;
pub mod hypershift;
pub mod k0rdent;
mod kind;
mod kubermatic;
mod links;
mod namespace;
mod rancher;
pub mod removal;

pub use held::Held;
pub use holdings::{Holdings, every_read, read_of, reads};
pub use kind::{Address, HolderKind, Link, Removal, address};
use kit::{Kind, Object, Review};

pub static KINDS: [HolderKind; 8] = [
    flux::HELM_RELEASES,
    flux::KUSTOMIZATIONS,
    argo_cd::APPLICATIONS,
    rancher::CLUSTERS,
    k0rdent::CLUSTER_DEPLOYMENTS,
    hypershift::HOSTED_CLUSTERS,
    kubermatic::PROJECTS,
    namespace::NAMESPACES,
];

pub fn kinds() -> Vec<Kind> {
    KINDS.iter().map(|holder| holder.read.kind).collect()
}

/// `None` if the object is no holder.
pub fn kind_of(object: &Object<'_>) -> Option<&'static HolderKind> {
    KINDS.iter().find(|holder| object.is(&holder.read.kind))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Flux,
    Helm,
    ArgoCd,
}

/// The Flux Kustomization, Helm release or Argo CD Application that an object's marks name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder<'a> {
    pub tool: Tool,
    /// Empty if the marks do not give it.
    pub namespace: &'a str,
    pub name: &'a str,
}

impl Holder<'_> {
    /// The name that the tool has for this kind of holder, for use in a message.
    pub fn kind(&self) -> &'static str {
        match self.tool {
            Tool::Flux => "Flux Kustomization",
            Tool::Helm => "Helm release",
            Tool::ArgoCd => "Argo CD Application",
        }
    }
}

/// The holders that the object's marks name. An object that has moved between tools may name several.
pub fn of<'a>(object: &Object<'a>) -> impl Iterator<Item = Holder<'a>> + use<'a> {
    let certain = [flux::kustomization(object), helm::release(object), argo_cd::application(object)];
    let has_none = certain.iter().all(Option::is_none);
    let guessed = if has_none { argo_cd::application_by_common_label(object) } else { None };
    certain.into_iter().flatten().chain(guessed)
}

/// The holder that applies both objects, so that one commit can change them together.
pub fn shared<'a>(one: &Object<'a>, other: &Object<'a>) -> Option<Holder<'a>> {
    of(one).find(|holder| of(other).any(|theirs| theirs == *holder))
}

/// The holder that applies both the request's object and `other`, if its next request may change `other`.
///
/// A tool sends one commit as several requests, and may stop at the first refusal. A rule should then warn
/// about a fault that a change to `other` would fix. The command line and the audit scanner get `None`.
pub fn may_change_next<'a>(review: &Review<'a>, other: &Object<'a>) -> Option<Holder<'a>> {
    if !review.is_at_admission() {
        return None;
    }
    // A commit that renames the holder puts the new name on one object before the other.
    shared(&review.object(), other).or_else(|| shared(&review.previous()?, other))
}
