//! What a refusal says. Flux and Argo CD record it, so it stays short.

use kit::text::first_few;
use kit::{ALLOW_SKIP, Fault, NAMED_BLOCKERS, Object, Review, SKIP_ANNOTATION};
use shapes::capi::pools;

use crate::ledger::Counted;
use crate::{MAX_CLUSTERS, TOO_MANY, WINDOW_MINUTES};

pub fn over_budget<'a>(review: &Review<'a>, counted: &[Counted<'a>], limit: usize) -> Fault {
    let (count, minutes) = (counted.len(), review.settings().count(&WINDOW_MINUTES));
    let clusters = if count == 1 { "Cluster" } else { "Clusters" };
    let problem = format!(
        "this would make {count} long-lived {clusters} deleted within {minutes} minutes, and the budget is {limit}"
    );
    fault(review, problem, counted.iter())
}

pub fn still_retrying<'a>(review: &Review<'a>, counted: &[Counted<'a>], tool: &Object<'_>) -> Fault {
    let problem = format!(
        "{tool} was refused for deleting too many Clusters at once, and is still trying to delete more"
    );
    fault(review, problem, counted.iter().filter(|it| it.is_taken))
}

fn fault<'c, 'a: 'c>(
    review: &Review<'a>,
    problem: String,
    counted: impl Iterator<Item = &'c Counted<'a>>,
) -> Fault {
    let counted = Vec::from_iter(counted);
    let names = first_few(counted.iter().map(|it| it.held.cluster.describe()), NAMED_BLOCKERS);
    let lead =
        if pools::is_pool(&review.object()) { "a pool's deletion counts as its Cluster's, so " } else { "" };
    let way_on = match review.settings().flag(&ALLOW_SKIP) {
        true => format!(
            "annotate the Clusters that should go, their holder or their Namespace with {SKIP_ANNOTATION}={}",
            TOO_MANY.id
        ),
        false => format!("raise the setting {}", MAX_CLUSTERS.name),
    };
    let remedy = format!("If this is an accident, revert the change. If it is meant, {way_on}.");
    let fault = TOO_MANY.fault("", format!("{lead}{problem} ({names})"), remedy);
    review.with_grounds(fault, |fault| grounded(review, fault, &counted))
}

fn grounded<'a>(review: &Review<'a>, mut fault: Fault, counted: &[&Counted<'a>]) -> Fault {
    for Counted { held, holders, .. } in counted {
        fault = held.ground(fault);
        for kind in &pools::KINDS {
            fault = fault.rests_on_all(kind, held.cluster.namespace(), pools::REPLICAS);
        }
        for object in holders.iter().chain([&held.cluster]) {
            let announcement = object.at("metadata.annotations").key(SKIP_ANNOTATION);
            fault = fault.rests_on(object, announcement).rests_on_name_of(object);
        }
    }
    let deleted = review.object();
    if pools::is_pool(&deleted) { pools::ground_need(review, fault, &deleted) } else { fault }
}
