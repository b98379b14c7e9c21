//! Rancher's Fleet. A GitRepo makes a Bundle of each folder that has a `fleet.yaml`, and Helm installs each Bundle.

use kit::{Group, Kind, Object};

const KINDS: Group = Group::of_tool("fleet.cattle.io", &["v1alpha1"]);
pub const GIT_REPO: Kind = KINDS.kind("GitRepo", "gitrepos");
pub const BUNDLE: Kind = KINDS.kind("Bundle", "bundles");

/// The GitRepos in this namespace deploy to Rancher's own cluster, and all others to downstream clusters.
pub const LOCAL_WORKSPACE: &str = "fleet-local";

pub(super) fn lets_go(holder: &Object<'_>) -> bool {
    holder.group() == KINDS.name && holder.at("spec.keepResources").is_true()
}
