//! Keeps a provider's objects from being deleted while their Cluster, MachinePool or Machine needs them.

mod cluster;
mod machine;
mod pool;

use kit::{Deleters, FailsClosed, Family, Naming, Object, Policy, Read, Review, Rule, Watch};
use shapes::capi::{
    self, BOOTSTRAP, CLUSTER, CLUSTERS, MACHINE, MACHINE_POOLS, PAUSED_ANNOTATION, PROVIDER_GROUPS,
};
use shapes::protection;

pub static POLICY: Policy = Policy {
    name: "teardown-order",
    summary: "Refuses to delete a control plane, or the infrastructure of a cluster, pool or Machine, ahead of the Machines that need it.",
    watches: || {
        // Cluster API's contract does not fix the names of these kinds, so match all except templates and identities.
        let naming = Naming::DoesNotEndIn(&["Template", "Identity"]);
        vec![Watch::deletes_any(Family { groups: PROVIDER_GROUPS, naming })]
    },
    reads: || [&[CLUSTERS, MACHINES, MACHINE_POOLS, machine::OWNER], &protection::pools::READS[..]].concat(),
    rules: &[CLUSTER_LIVE, MACHINES_REMAIN, POOL_LIVE, MACHINE_LIVE, SAME_RELEASE, NOBODY_TO_WAIT_FOR],
    deleters: Deleters::EXCEPT_CONTROLLERS,
    fails_closed: Some(FailsClosed {
        rules: &[CLUSTER_LIVE, MACHINES_REMAIN],
        condition: is_part_of_a_cluster,
    }),
    check,
    ..Policy::BASE
};

const MACHINES: Read = Read::list_per_namespace(MACHINE, Read::METADATA);

const CLUSTER_LIVE: Rule = Rule::deny(
    "cluster-still-live",
    "The control plane or infrastructure is deleted while its Cluster is not being deleted, and has machines or reports that part as up.",
);
const MACHINES_REMAIN: Rule = Rule::deny(
    "machines-remain",
    "A Cluster is being deleted, but machines that need this control plane or infrastructure are still there.",
);
const POOL_LIVE: Rule = Rule::deny(
    "pool-still-live",
    "The infrastructure or bootstrap configuration is deleted while its MachinePool is not being deleted.",
);
const MACHINE_LIVE: Rule = Rule::deny(
    "machine-still-live",
    "The infrastructure is deleted while its Machine has a Node and is not being deleted. It is only a warning unless a control plane controls the Machine.",
);
const SAME_RELEASE: Rule = Rule::warn(
    "part-of-helm-pool",
    "Only MachinePools of the object's own Helm release name it, and Helm may be about to delete those too.",
);
const NOBODY_TO_WAIT_FOR: Rule = Rule::warn(
    "teardown-paused",
    "Machines still need the object, but their Cluster is both paused and being deleted, so no controller will remove them.",
);

const RETIRE_BY_HAND: &str =
    "Unless you are retiring the Cluster by hand, unpause it and let its controller finish.";

/// A Machine's infrastructure is left out even if a Cluster owns it too, since only the Machine shows if it is needed.
fn is_part_of_a_cluster() -> String {
    let is_cluster =
        format!("owner.kind == 'Cluster' && owner.apiVersion.startsWith('{}/')", CLUSTER.group.name);
    format!(
        "!request.kind.kind.endsWith('{}') && has(oldObject.metadata.ownerReferences) \
         && oldObject.metadata.ownerReferences.exists(owner, {is_cluster})",
        machine::KIND_SUFFIX
    )
}

fn check(review: &Review<'_>) {
    if review.object().kind().ends_with(machine::KIND_SUFFIX) {
        machine::check(review);
    } else if review.object().group() == BOOTSTRAP.name || !cluster::check(review) {
        pool::check(review);
    }
}

/// Whether the Cluster's controller will never continue the Cluster's deletion.
fn is_stalled(cluster: &Object<'_>) -> bool {
    cluster.is_terminating() && (capi::is_paused(cluster) || cluster.annotation(PAUSED_ANNOTATION).is_some())
}
