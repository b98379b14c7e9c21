//! Keeps a running cluster from losing its control plane. Each file covers one way to lose it.

mod etcd_pools;
mod last_machine;
mod replicas;
mod self_hosted;

use kit::{Deleters, Operation, Policy, Review, Rule, Watch};
use shapes::capi::{CLUSTER, CLUSTER_STATE, MACHINE};
use shapes::providers::kubeadm::KUBEADM_CONTROL_PLANE;
use shapes::providers::rke2::RKE2_CONTROL_PLANE;
use shapes::rancher;

pub static POLICY: Policy = Policy {
    name: "last-control-plane",
    summary: "Refuses to remove a running cluster's last control-plane Machine or etcd pool, or the Cluster that hosts itself.",
    watches: || {
        vec![
            Watch::deletes(&[MACHINE, CLUSTER]),
            Watch::updates(&[CLUSTER, KUBEADM_CONTROL_PLANE, RKE2_CONTROL_PLANE, rancher::CLUSTER]),
        ]
    },
    reads: || {
        vec![
            CLUSTER_STATE,
            last_machine::CONTROL_PLANE,
            last_machine::MEMBERS,
            self_hosted::MACHINES,
            self_hosted::NODES,
            etcd_pools::CONTROL_PLANES,
            etcd_pools::REGISTERED_MACHINES,
        ]
    },
    rules: &[ONLY_MEMBER, ONLY_MEMBER_OF_OTHER, NO_SURVIVOR_JOINED, NO_ETCD_POOL, HOSTS_ITSELF, SHRUNK],
    conditions: || {
        let [of_control_plane, of_topology] = replicas::conditions();
        vec![last_machine::condition(), etcd_pools::condition(), of_control_plane, of_topology]
    },
    deleters: Deleters::EXCEPT_CONTROLLERS,
    check,
    ..Policy::BASE
};

const CLUSTER_NAME: &str = "spec.clusterName";
const NODE_REFERENCE: &str = "status.nodeRef";

const ONLY_MEMBER: Rule = Rule::deny(
    "only-control-plane-machine",
    "The Machine is all that is left of a running Cluster's control plane.",
);
const ONLY_MEMBER_OF_OTHER: Rule = Rule::warn(
    "only-machine-of-other-control-plane",
    "The Machine is all that is left of a running control plane other than kubeadm's, which may keep its data elsewhere.",
);
const NO_SURVIVOR_JOINED: Rule = Rule::warn(
    "no-survivor-joined",
    "The Cluster has other control-plane Machines, but none of them has a Node yet.",
);
const NO_ETCD_POOL: Rule = Rule::deny(
    "no-etcd-pool-left",
    "An update removes the last etcd pool of a running Rancher Cluster, or scales it to zero. It is only a warning if pools of other names take over.",
);
const HOSTS_ITSELF: Rule = Rule::deny(
    "cluster-hosts-itself",
    "A control-plane Machine of the Cluster being deleted is a Node of the management cluster. It is only a warning if just a worker is.",
);
const SHRUNK: Rule = Rule::warn(
    "control-plane-shrunk",
    "An update takes a running control plane from three or more replicas to one.",
);

fn check(review: &Review<'_>) {
    let object = review.object();
    match review.operation() {
        Operation::Delete if object.is(&MACHINE) => last_machine::check(review),
        Operation::Delete => self_hosted::check(review),
        Operation::Create | Operation::Update if object.is(&rancher::CLUSTER) => etcd_pools::check(review),
        Operation::Create | Operation::Update => replicas::check(review),
    }
}
