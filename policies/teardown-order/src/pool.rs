//! A MachinePool's infrastructure and bootstrap configuration stay until the pool is being deleted.

use kit::{Key, Object, Query, Review};
use shapes::capi::{self, CLUSTERS, MACHINE_POOLS, POOL_REFERENCES, pool_need};
use shapes::holders::helm;
use shapes::protection::pools::{keeps_from_helm, may_follow_its_part};

use crate::{NOBODY_TO_WAIT_FOR, POOL_LIVE, RETIRE_BY_HAND, SAME_RELEASE, is_stalled};

pub fn check(review: &Review<'_>) {
    let staying = live_pools(review, |pool| !may_follow_its_part(review, pool));
    for (pool, path) in &staying {
        let cluster = cluster_of(review, pool);
        let (rule, remedy) = if cluster.as_ref().is_some_and(is_stalled) {
            (&NOBODY_TO_WAIT_FOR, RETIRE_BY_HAND)
        } else {
            (
                &POOL_LIVE,
                "Delete the MachinePool first, or the Cluster; the pool's controller then removes this.",
            )
        };
        let problem = format!("{pool} names this in {path}, and is not being deleted");
        let mut fault = match keeps_from_helm(review, pool) {
            Some(kept) => kept.fault_of_part(review, rule, &problem, pool),
            None => rule.fault("", problem, remedy),
        }
        .blocked_by(pool);
        if let Some(cluster) = cluster.filter(Object::is_terminating) {
            fault = fault.rests_on(&cluster, "spec.paused");
        }
        review.report(helm::rests_on_releases(review, fault, pool));
    }
    if !staying.is_empty() {
        return;
    }
    for (pool, path) in live_pools(review, |pool| may_follow_its_part(review, pool)) {
        let problem =
            format!("{pool}, of the same Helm release, names this in {path}, and breaks if it stays");
        let remedy = "Unless the pool is leaving the chart too, put this back.";
        review.report(SAME_RELEASE.fault("", problem, remedy).blocked_by(&pool));
    }
}

/// The MachinePools that pass `counts` and name the object, each with the path of its reference.
fn live_pools<'a>(
    review: &Review<'a>,
    counts: impl Fn(&Object<'a>) -> bool,
) -> Vec<(Object<'a>, &'static str)> {
    let part = review.object();
    let at = |path| {
        let naming = Query::all(&MACHINE_POOLS)
            .in_namespace(part.namespace())
            .having(Key::Reference(path), part.name());
        review.blockers(naming, |pool| {
            (pool_need(&pool, path, &part).is_some() && counts(&pool)).then_some(path)
        })
    };
    POOL_REFERENCES.into_iter().flat_map(at).collect()
}

fn cluster_of<'a>(review: &Review<'a>, pool: &Object<'_>) -> Option<Object<'a>> {
    review.get_beside(pool, &CLUSTERS, capi::cluster_names(pool).next()?).found()
}
