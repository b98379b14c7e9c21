//! Turns the entries of a plan that are in doubt, or that destroy a cluster with no Cluster in sight, into findings.

use kit::Request;

use super::engine::Engine;
use super::judged::Judged;
use crate::plan::{Action, ClusterPlan, Concern, Plan};
use crate::rules::ObjectFaults;
use crate::rules::cluster_destroyed::CLUSTER_DESTROYED;
use crate::rules::unseen_cluster::{MAY_BE_DESTROYED, MAY_CHANGE};

pub fn judge_plan(engine: &Engine, plan: &Plan) -> Vec<Judged> {
    plan.clusters.iter().filter_map(|cluster| judge(engine, cluster)).collect()
}

fn judge(engine: &Engine, cluster: &ClusterPlan) -> Option<Judged> {
    let Concern { subject, is_removed, remedy } = cluster.concern.as_ref()?;
    let (title, reason) = (cluster.title(), cluster.reason.as_deref().unwrap_or_default());
    let (rule, problem) = match cluster.changes[0].action {
        Action::Destroyed => (
            &CLUSTER_DESTROYED,
            format!("this change destroys {title}, with its machines and all that runs on them"),
        ),
        Action::MayBeDestroyed => (&MAY_BE_DESTROYED, format!("this change may destroy {title}: {reason}")),
        _ => (&MAY_CHANGE, format!("this change may alter {title}, and bulkhead cannot see how: {reason}")),
    };
    let object = subject.json();
    let request = if *is_removed { Request::delete(object) } else { Request::update(object, object) };
    let (faults, mut judged) = (vec![rule.fault("", problem, remedy)], None);
    engine.grade(&request, &subject.origin, ObjectFaults { faults, ..ObjectFaults::default() }, &mut judged);
    judged
}
