//! Refuses to delete a paused Cluster, because its controller would stop at the pause and never finish the deletion.

use kit::{Answer, FailsClosed, Field, Object, Policy, Read, Review, Rule, Watch};
use shapes::capi::{self, PAUSED_ANNOTATION};
use shapes::kubermatic;

pub static POLICY: Policy = Policy {
    name: "paused-deletion",
    summary: "Refuses to delete a paused Cluster, which would hang and be torn down whenever it is unpaused.",
    watches: || vec![Watch::deletes(&[capi::CLUSTER, kubermatic::CLUSTER])],
    reads: || vec![PROJECTS],
    rules: &[PAUSED, PAUSED_IN_PROJECT],
    fails_closed: Some(FailsClosed { rules: &[PAUSED], condition: is_paused_condition }),
    check,
    ..Policy::BASE
};

const PROJECTS: Read = Read::get(kubermatic::PROJECT, Read::METADATA);

const PAUSED: Rule =
    Rule::deny("cluster-paused", "The Cluster being deleted is paused and has its controller's finalizer.");
const PAUSED_IN_PROJECT: Rule = Rule::warn(
    "paused-in-deleted-project",
    "A paused Kubermatic Cluster is deleted while its Project is, or may be, being deleted too.",
);

fn is_paused_condition() -> String {
    let annotations = "oldObject.metadata.annotations";
    format!(
        "has(oldObject.spec) && (has(oldObject.spec.paused) && oldObject.spec.paused == true \
         || has(oldObject.spec.pause) && oldObject.spec.pause == true) \
         || has({annotations}) && '{PAUSED_ANNOTATION}' in {annotations}"
    )
}

fn check(review: &Review<'_>) {
    let cluster = review.object();
    for pause in pauses(&cluster) {
        let problem =
            "the Cluster is paused, so its deletion would hang now and tear it down whenever it is unpaused";
        let rule = if may_go_with_its_project(review, &cluster) { &PAUSED_IN_PROJECT } else { &PAUSED };
        review.report(rule.fault(pause, problem, "Unpause it for the deletion to go ahead."));
    }
}

/// The fields that pause the Cluster. Without its controller's finalizer, even a paused Cluster is deleted at once.
fn pauses<'a>(cluster: &Object<'a>) -> Vec<Field<'a>> {
    let flag = |path| Some(cluster.at(path)).filter(|flag| flag.is_true());
    if cluster.is(&kubermatic::CLUSTER) {
        let held = cluster.finalizers().any(|finalizer| finalizer.starts_with("kubermatic.k8c.io/"));
        let pause = flag("spec.pause");
        return if held { Vec::from_iter(pause) } else { Vec::new() };
    }
    // Any value pauses, even "false".
    let annotation = cluster
        .annotation(PAUSED_ANNOTATION)
        .map(|_| cluster.at("metadata.annotations").key(PAUSED_ANNOTATION));
    let pauses: Vec<_> = flag("spec.paused").into_iter().chain(annotation).collect();
    if !pauses.is_empty() && cluster.has_finalizer("cluster.cluster.x-k8s.io") { pauses } else { Vec::new() }
}

/// A Project's clean-up stops at its first refused delete, which would keep its other clusters running.
fn may_go_with_its_project(review: &Review<'_>, cluster: &Object<'_>) -> bool {
    let project = cluster.label(kubermatic::PROJECT_LABEL);
    if !cluster.is(&kubermatic::CLUSTER) {
        return false;
    }
    project.is_some_and(|name| match review.get(&PROJECTS, "", name) {
        Answer::Found(project) => project.is_terminating(),
        answer => answer.is_failed(),
    })
}
