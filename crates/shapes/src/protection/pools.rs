//! The pools that a protected Cluster keeps.

use kit::{Fault, Object, Read, Review, Rule};

use super::{LABEL, LIFTED, Mark, NAMESPACES, can_be_protected, current_marks};
use crate::capi::{CLUSTER_STATE, pools};
use crate::holders::helm;

/// All that [`keeps`] looks up.
pub const READS: [Read; 4] = [CLUSTER_STATE, NAMESPACES, pools::READS[0], pools::READS[1]];

pub const POLICY_NAME: &str = "protected-pools";
pub const RULE_ID: &str = "pool-of-protected-cluster";

/// Why a pool must stay.
pub struct Kept<'a> {
    pub cluster: Object<'a>,
    pub mark: Mark<'a>,
}

/// The mark that protects a Cluster's pools. Other projects' marks protect only the Cluster itself, and do not count.
pub fn keeping_mark<'a>(review: &Review<'a>, cluster: &Object<'_>) -> Option<Mark<'a>> {
    let marks = can_be_protected(review, cluster).then(|| current_marks(review, cluster))?;
    marks.into_iter().find(|mark| matches!(mark, Mark::Label | Mark::Inherited(_)))
}

/// Says why the pool's deletion would be refused: its Cluster is live and protected, and needs it.
pub fn keeps<'a>(review: &Review<'a>, pool: &Object<'_>) -> Option<Kept<'a>> {
    let is_given_up = |object: &Object<'_>| review.is_skipped_by(object, &[POLICY_NAME, RULE_ID]);
    if pool.is_terminating() || pools::replicas(pool) == 0 || is_given_up(pool) {
        return None;
    }
    let cluster = review.get_beside(pool, &CLUSTER_STATE, pools::cluster_name(pool)).found()?;
    let mark = keeping_mark(review, &cluster)?;
    if is_given_up(&cluster) {
        return None;
    }
    pools::is_needed(review, pool).then_some(Kept { cluster, mark })
}

/// Says why the pool is protected, when Helm deletes an object that the pool needs and may delete the pool next.
pub fn keeps_from_helm<'a>(review: &Review<'a>, pool: &Object<'_>) -> Option<Kept<'a>> {
    (helm::may_leave_too(review, pool) && pools::is_pool(pool)).then(|| keeps(review, pool))?
}

/// Whether Helm may be about to delete the pool after the object in the request, and would be allowed to.
pub fn may_follow_its_part(review: &Review<'_>, pool: &Object<'_>) -> bool {
    helm::may_leave_too(review, pool) && keeps_from_helm(review, pool).is_none()
}

impl Kept<'_> {
    /// The reason for a message, such as `Cluster fleet/ledger is protected by the label bulkhead/protect`.
    pub fn reason(&self) -> String {
        format!("{} is protected by {}", self.cluster, self.mark.describe())
    }

    /// How to retire the pool, or the whole Cluster, in whole sentences.
    pub fn remedy(&self) -> String {
        format!(
            "In an earlier change, scale the pool to zero or add a successor that is at least as large. To retire the \
             whole Cluster, label the Cluster {LABEL}={LIFTED}."
        )
    }

    /// The fault of deleting something that the pool needs.
    pub fn fault_of_part<'a>(
        &self,
        review: &Review<'a>,
        rule: &'static Rule,
        problem: &str,
        pool: &Object<'a>,
    ) -> Fault {
        let problem = format!("{problem}; the pool stays, because {}", self.reason());
        self.ground(review, rule.fault("", problem, self.remedy()), pool)
    }

    /// Records the fields that could allow the pool's deletion as grounds of the fault.
    pub fn ground<'a>(&self, review: &Review<'a>, fault: Fault, pool: &Object<'a>) -> Fault {
        let fault = self.mark.ground(fault, &self.cluster).rests_on_name_of(&self.cluster);
        pools::ground_need(review, fault, pool)
    }
}
