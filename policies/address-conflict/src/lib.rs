//! Keeps one address from being given to two things.

mod endpoint;
mod network;
mod pool;

use kit::{Condition, Policy, Review, Rule, Watch};
use shapes::addresses::ENDPOINT_IN_RANGE;
use shapes::capi::CLUSTER;

pub static POLICY: Policy = Policy {
    name: "address-conflict",
    summary: "Refuses a control plane endpoint that is taken, and warns of address ranges that overlap.",
    watches: || {
        let kinds = endpoint::HOLDERS.iter().chain(&pool::POOLS).map(|read| read.kind);
        vec![Watch::writes(&Vec::from_iter(kinds.chain([CLUSTER])))]
    },
    reads: || [&endpoint::HOLDERS[..], &pool::POOLS, &[endpoint::OWNER]].concat(),
    rules: &[IS_PRISM, TAKEN, STILL_HELD, ENDPOINT_IN_RANGE, POOLS_OVERLAP],
    conditions: || {
        let expression =
            "request.kind.kind != 'Cluster' || has(object.spec) && has(object.spec.clusterNetwork)";
        vec![Condition { name: "not-a-cluster-without-ranges", expression: expression.to_owned() }]
    },
    check,
    ..Policy::BASE
};

const IS_PRISM: Rule = Rule::deny(
    "endpoint-is-prism-central",
    "A NutanixCluster's control plane endpoint is the IP address of its Prism Central.",
);
const TAKEN: Rule = Rule::deny(
    "endpoint-taken",
    "Another live NutanixCluster or VSphereCluster has the same control plane host and port.",
);
const STILL_HELD: Rule = Rule::warn(
    "endpoint-still-held",
    "A NutanixCluster or VSphereCluster that is being deleted, or whose Cluster is, has the same control plane host and port.",
);
const POOLS_OVERLAP: Rule =
    Rule::warn("pools-overlap", "Two in-cluster IP pools can hand out the same address.");

fn check(review: &Review<'_>) {
    let object = review.object();
    if object.is(&CLUSTER) {
        network::check(review);
    } else if pool::POOLS.iter().any(|read| object.is(&read.kind)) {
        pool::check(review);
    } else {
        endpoint::check(review);
    }
}
