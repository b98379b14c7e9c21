//! The keys that a control plane finds by its Cluster's name, and cannot replace.

use kit::text::distinct;
use kit::{Object, Review};
use shapes::capi::{self, CLUSTER_STATE, CONTROL_PLANE_REFERENCE, Reference};
use shapes::providers::{control_planes, kubeadm};

use crate::KEYS_NEEDED;

/// The name suffixes of the key Secrets of every provider.
pub fn suffixes() -> Vec<&'static str> {
    distinct(control_planes().flat_map(|control_plane| control_plane.key_suffixes).copied())
}

/// Says whether the Secret is a key of some Cluster, whether or not that still needs it.
pub fn check(review: &Review<'_>) -> bool {
    let secret = review.object();
    // `a-peer-etcd` may belong to `a` or to `a-peer`.
    let keeper = suffixes().into_iter().find_map(|suffix| {
        let cluster =
            review.get(&CLUSTER_STATE, secret.namespace(), secret.name().strip_suffix(suffix)?).found()?;
        suffixes_of(&cluster).contains(&suffix).then_some(cluster)
    });
    let Some(cluster) = keeper else { return false };
    if capi::is_running(review, &cluster) {
        let problem = format!(
            "this holds a key that the nodes of {cluster} trust; without it, machines that are added or replaced \
             could not join"
        );
        let remedy = "Delete the Cluster first. To renew a certificate, update this in place.";
        review.report(KEYS_NEEDED.fault("", problem, remedy).blocked_by(&cluster));
    }
    true
}

fn suffixes_of(cluster: &Object<'_>) -> &'static [&'static str] {
    match Reference::read(cluster.at(CONTROL_PLANE_REFERENCE)) {
        Some(named) => control_planes().find(|it| named.is(&it.read.kind)).map_or(&[], |it| it.key_suffixes),
        // The ClusterClass has not given the Cluster a control plane yet, and it may be a hosted one.
        None if cluster.at("spec.topology").is_set() => &[],
        None => kubeadm::KEY_SUFFIXES,
    }
}
