//! Makes the findings that belong to no admission request: those about clusters that bulkhead cannot see, and about the
//! values of charts.

use kit::{Fault, Request};

use super::engine::Engine;
use super::judged::Judged;
use crate::applied::{STAND_IN_VERSION, States};
use crate::input::Manifest;
use crate::plan::{Action, ClusterPlan, Concern, Plan};
use crate::rules::cluster_destroyed::CLUSTER_DESTROYED;
use crate::rules::unseen_cluster::{MAY_BE_DESTROYED, MAY_CHANGE};
use crate::rules::{ObjectFaults, values_not_read};

pub fn judge_plan(engine: &Engine, plan: &Plan) -> Vec<Judged> {
    plan.clusters.iter().filter_map(|cluster| judge(engine, cluster)).collect()
}

pub fn judge_values(engine: &Engine, states: &States) -> Vec<Judged> {
    let judge = |(subject, fault): (&Manifest, _)| graded(engine, subject, false, fault);
    values_not_read::check(states).into_iter().filter_map(judge).collect()
}

fn judge(engine: &Engine, cluster: &ClusterPlan) -> Option<Judged> {
    let Concern { subject, is_removed, is_new, remedy } = cluster.concern.as_ref()?;
    let reason = cluster.reason.as_deref().unwrap_or_default();
    // The plan names such a cluster after its file, but no Cluster may have that name.
    let is_named_after_file = subject.json().text_at("apiVersion") == STAND_IN_VERSION
        && cluster.name.as_deref() == Some(subject.json().text_at("metadata.name"));
    let title = if is_named_after_file { "a cluster of unknown name".to_owned() } else { cluster.title() };
    let (rule, problem) = match cluster.changes[0].action {
        Action::Destroyed => (
            &CLUSTER_DESTROYED,
            format!("this change destroys {title}, with its machines and all that runs on them"),
        ),
        Action::MayBeDestroyed => (&MAY_BE_DESTROYED, format!("this change may destroy {title}: {reason}")),
        _ if *is_new => {
            (&MAY_CHANGE, format!("this change may create {title}, but bulkhead cannot tell: {reason}"))
        }
        _ => (&MAY_CHANGE, format!("this change may alter {title}, and bulkhead cannot see how: {reason}")),
    };
    graded(engine, subject, *is_removed, rule.fault("", problem, remedy))
}

fn graded(engine: &Engine, subject: &Manifest, is_removed: bool, fault: Fault) -> Option<Judged> {
    let object = subject.json();
    let request = if is_removed { Request::delete(object) } else { Request::update(object, object) };
    let (faults, mut judged) = (ObjectFaults { faults: vec![fault], ..ObjectFaults::default() }, None);
    engine.grade(&request, &subject.origin, faults, &mut judged);
    judged
}
