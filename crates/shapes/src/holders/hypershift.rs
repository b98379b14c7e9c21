//! HyperShift's HostedCluster. Its Cluster lives in another namespace, and names it in an annotation.

use kit::{ClusterType, Group, Kind, Read};

use super::kind::{HolderKind, Link};
use crate::capi;

pub const HOSTED_CLUSTER: Kind =
    Group::new("hypershift.openshift.io", &["v1alpha1", "v1beta1"], ClusterType::ClusterApi)
        .kind("HostedCluster", "hostedclusters");

pub const HOSTED_CLUSTERS: HolderKind = HolderKind {
    holds_only: Some(capi::CLUSTER),
    ..HolderKind::new(
        Read::list_all(HOSTED_CLUSTER, Read::METADATA),
        Link::Annotation("hypershift.openshift.io/cluster"),
    )
};
