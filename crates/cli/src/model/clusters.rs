//! Clusters of Cluster API and of Kubermatic, and which one a control plane or pool belongs to.

use std::collections::HashMap;

use kit::json::Json;
use shapes::{capi, holders};

use super::links::links_to_parts;
use super::tree::Tree;
use crate::input::Name;
use crate::input::fields::{is_cluster, is_kind};

/// Whether deleting an object of this kind can delete a Cluster.
pub fn is_holder(object: Json<'_>) -> bool {
    let name = Name::of(object);
    holders::KINDS.iter().any(|holder| name.is(&holder.read.kind))
}

pub fn is_control_plane(name: Name<'_>) -> bool {
    name.kind.ends_with("ControlPlane") && name.group.ends_with(".cluster.x-k8s.io")
}

pub fn is_of_provider(name: Name<'_>) -> bool {
    capi::PROVIDER_GROUPS.iter().any(|group| group.name == name.group)
}

pub fn infrastructure_of(cluster: Json<'_>) -> Option<Name<'_>> {
    let mut parts = links_to_parts(cluster).into_iter();
    parts.find(|link| link.path.starts_with(capi::INFRASTRUCTURE_REFERENCE)).map(|link| link.target)
}

pub fn control_plane_of(cluster: Json<'_>) -> Option<Name<'_>> {
    let mut parts = links_to_parts(cluster).into_iter();
    parts.find(|link| link.path.starts_with(capi::CONTROL_PLANE_REFERENCE)).map(|link| link.target)
}

/// Maps each control plane to the Cluster that names it.
pub fn by_control_plane<'a>(tree: &Tree<'a>) -> HashMap<Name<'a>, Name<'a>> {
    let clusters = tree.all_of(&capi::CLUSTER).into_iter();
    clusters.filter_map(|cluster| Some((control_plane_of(cluster)?, Name::of(cluster)))).collect()
}

/// Returns the Cluster that a Cluster API pool belongs to.
pub fn cluster_of(pool: Json<'_>) -> Name<'_> {
    Name::new(&capi::CLUSTER, pool.text_at("metadata.namespace"), pool.text_at("spec.clusterName"))
}

/// Where a Cluster or a control plane gives the control plane's version of Kubernetes.
pub fn version_path(object: Json<'_>) -> Option<&'static str> {
    if is_kind(object, &capi::CLUSTER) {
        Some("spec.topology.version")
    } else {
        (is_cluster(object) || is_control_plane(Name::of(object))).then_some("spec.version")
    }
}

/// Parses the minor and the optional patch number of a Kubernetes 1.x version.
pub fn minor_and_patch(version: &str) -> Option<(u32, Option<u32>)> {
    let release = version.trim_start_matches('v').strip_prefix("1.")?.split(['-', '+']).next()?;
    let mut numbers = release.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next().transpose().ok()?))
}
