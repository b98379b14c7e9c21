//! Keeps a protected Cluster's workers. Helm and Flux delete pools even after the Cluster's deletion is refused.

mod topology;

use kit::{Deleters, Operation, Policy, Review, Rule, Watch};
use shapes::capi::{CLUSTER, pools};
use shapes::protection::pools::{POLICY_NAME, READS, RULE_ID, keeps};

pub static POLICY: Policy = Policy {
    name: POLICY_NAME,
    summary: "Refuses to remove a MachineDeployment or MachinePool that a protected Cluster still needs.",
    watches: || vec![Watch::deletes(&pools::KINDS), Watch::updates(&[CLUSTER])],
    reads: || READS.to_vec(),
    rules: &[POOL_OF_PROTECTED],
    conditions: || vec![topology::no_update_that_keeps_its_pools()],
    deleters: Deleters::EXCEPT_CONTROLLERS,
    check,
    ..Policy::BASE
};

const POOL_OF_PROTECTED: Rule = Rule::deny(
    RULE_ID,
    "A pool that has replicas and no successor is deleted, or is removed from the topology of a protected Cluster.",
);

fn check(review: &Review<'_>) {
    if review.operation() != Operation::Delete {
        return topology::check(review);
    }
    let pool = review.object();
    if let Some(kept) = keeps(review, &pool) {
        let problem = format!("this would delete the pool's machines, and {}", kept.reason());
        review.report(kept.ground(review, POOL_OF_PROTECTED.fault("", problem, kept.remedy()), &pool));
    }
}
