//! Refuses updates that remove the protection label. An accident drops the label, but never sets it to `false`.

use kit::{NAMESPACE, Query, Review, SKIP_ANNOTATION};
use shapes::capi::CLUSTER_STATES;
use shapes::protection::{LABEL, LIFTED, can_be_protected, follows_its_namespace, has_protecting_label};

use crate::{MARK_DROPPED, NAMESPACE_MARK_DROPPED};

pub fn check(review: &Review<'_>) {
    let object = review.object();
    if !review.previous().as_ref().is_some_and(has_protecting_label) || object.label(LABEL).is_some() {
        return;
    }
    let label = object.at("metadata.labels").key(LABEL);
    let remedy = format!("Put the label back, or set it to \"{LIFTED}\" to end the protection on purpose.");
    if !object.is(&NAMESPACE) {
        let problem = "this removes the label that protects the Cluster from deletion";
        return review.report(MARK_DROPPED.fault(label, problem, remedy).rests_on_previous(label));
    }
    // A sync applies before it prunes, so one commit could otherwise unmark the Namespace and delete its Clusters.
    let inside = Query::all(&CLUSTER_STATES).in_namespace(object.name());
    for cluster in
        review.blockers_where(inside, |it| can_be_protected(review, it) && follows_its_namespace(review, it))
    {
        let problem = format!("this removes the label that protects {cluster} from deletion");
        let fault = NAMESPACE_MARK_DROPPED.fault(label, problem, &remedy).blocked_by(&cluster);
        review.report(
            fault
                .rests_on_previous(label)
                .rests_on_own("metadata.name")
                .rests_on(&cluster, "metadata.namespace")
                .rests_on(&cluster, cluster.at("metadata.annotations").key(SKIP_ANNOTATION)),
        );
    }
}
