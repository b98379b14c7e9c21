//! k0rdent's ClusterDeployment. It makes its Cluster through a HelmRelease of the same name.

use kit::{ClusterType, Group, Kind, Read};

use super::flux::HELM_RELEASE;
use super::kind::{HolderKind, Link};

pub const CLUSTER_DEPLOYMENT: Kind =
    Group::new("k0rdent.mirantis.com", &["v1alpha1", "v1beta1"], ClusterType::ClusterApi)
        .kind("ClusterDeployment", "clusterdeployments");

pub const CLUSTER_DEPLOYMENTS: HolderKind = HolderKind {
    holds_only: Some(HELM_RELEASE),
    ..HolderKind::new(Read::list_all(CLUSTER_DEPLOYMENT, Read::METADATA), Link::SameName)
};
