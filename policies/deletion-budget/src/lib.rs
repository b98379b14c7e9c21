//! Allows a few long-lived Clusters to be deleted at a time, but not a whole fleet.

mod batch;
mod latch;
mod ledger;
mod message;

use std::cell::LazyCell;

use kit::rules::LOOKUP_FAILED;
use kit::{Answer, Deleters, Policy, Review, Rule, Setting, SettingType, Watch};
use rustc_hash::FxHashSet;
use shapes::budget::{MIN_AGE_DAYS, POLICY_NAME};
use shapes::capi::{CLUSTER_STATE, pools};
use shapes::holders::{self, Held, Holdings, address};
use shapes::{clusters, time};

use crate::ledger::{Counted, Ledger};

pub static POLICY: Policy = Policy {
    name: POLICY_NAME,
    summary: "Refuses to delete more than a few long-lived Clusters at a time.",
    watches: || {
        vec![
            Watch::deletes(&clusters::KINDS),
            Watch::deletes(&holders::kinds()),
            Watch::deletes(&pools::KINDS),
        ]
    },
    reads: || {
        let own = [CLUSTER_STATE, time::LEASES];
        [&holders::reads()[..], &pools::READS, &ledger::ALL_POOLS, &latch::READS, &own].concat()
    },
    rules: &[TOO_MANY],
    settings: &[MAX_CLUSTERS, MAX_PERCENT, MIN_AGE_DAYS, WINDOW_MINUTES],
    deleters: Deleters::ExceptControllers { modelled: &["*:*argocd*-applicationset-controller"] },
    check,
    ..Policy::BASE
};

const TOO_MANY: Rule = Rule::deny(
    "too-many-deletions",
    "With this deletion of a Cluster, a holder or a pool, more long-lived Clusters would go at once than the budget allows.",
);

const MAX_CLUSTERS: Setting = Setting {
    name: "maxClusters",
    about: "How many long-lived Clusters may be deleted within one window, unless `maxPercent` allows more.",
    value: SettingType::Count { default: 3, max: 1_000_000 },
};
const MAX_PERCENT: Setting = Setting {
    name: "maxPercent",
    about: "What percentage of all long-lived Clusters may be deleted within one window, unless `maxClusters` allows more.",
    value: SettingType::Count { default: 5, max: 100 },
};
const WINDOW_MINUTES: Setting = Setting {
    name: "windowMinutes",
    about: "For how many minutes a deletion that is still in progress counts against the budget.",
    value: SettingType::Count { default: 60, max: 525_600 },
};

fn check(review: &Review<'_>) {
    let holdings = Holdings::new(review);
    let mut reached = reached_clusters(review, &holdings);
    reached.retain(|Held { cluster, .. }| {
        clusters::is_live(cluster) && clusters::has_been_up(cluster) && time::of_creation(cluster).is_some()
    });
    let deleted = review.object();
    if reached.is_empty() {
        return;
    }
    // This starts watchers in the pool's namespace, so it is asked last, and never for CI's young Clusters.
    let is_spare_pool = || pools::is_pool(&deleted) && !pools::is_needed(review, &deleted);
    let clock = review
        .list(time::clocks())
        .map(|leases| time::read(time::latest_renewal(leases.map(|it| it.json()))?));
    let Answer::Found(Some(now)) = clock else {
        // Files that are checked without a cluster have no Leases, so a missing clock is reported only at admission.
        if review.is_at_admission() && !clock.is_failed() && !is_spare_pool() {
            review.report(LOOKUP_FAILED.fault(
                "",
                "the deletion budget was not checked, because kube-system has no Lease of an API server to tell the time by",
                "Turn on the API server's feature gate APIServerIdentity, or turn this policy off.",
            ));
        }
        return;
    };
    let ledger = Ledger::new(review, &holdings, now);
    let taken = Vec::from_iter(reached.into_iter().filter_map(|held| ledger.counted(held, true)));
    if !taken.is_empty() && !is_spare_pool() {
        judge(review, &ledger, with_others(review, &holdings, &ledger, taken));
    }
}

/// The Clusters that the request affects: the deleted one, those under a deleted holder, or that of a deleted pool.
fn reached_clusters<'a>(review: &Review<'a>, holdings: &Holdings<'_, 'a>) -> Vec<Held<'a>> {
    let deleted = review.object();
    if pools::is_pool(&deleted) {
        holdings.clusters_under(
            review.get(&CLUSTER_STATE, deleted.namespace(), pools::cluster_name(&deleted)).found(),
        )
    } else {
        holdings.clusters_under([deleted])
    }
}

/// Adds the Clusters that are being lost at about the same time, and those that the requester is about to delete too.
fn with_others<'a>(
    review: &Review<'a>,
    holdings: &Holdings<'_, 'a>,
    ledger: &Ledger<'_, 'a>,
    mut counted: Vec<Counted<'a>>,
) -> Vec<Counted<'a>> {
    // A batch that is being retried is judged as of its start, so waiting does not get it through.
    let reference = counted.iter().filter_map(|it| it.loss_time).min().unwrap_or(ledger.now);
    let window = u64::from(review.settings().count(&WINDOW_MINUTES)) * time::MINUTE;
    let is_recent = |other: &Counted<'_>| other.loss_time.is_some_and(|it| it.abs_diff(reference) <= window);

    let mut known = FxHashSet::from_iter(counted.iter().map(|it| address(&it.held.cluster)));
    let mut other =
        |held: Held<'a>| known.insert(address(&held.cluster)).then(|| ledger.counted(held, false))?;
    counted.extend(
        holdings.clusters_under(batch::companions(review, holdings)).into_iter().filter_map(&mut other),
    );
    counted
        .extend(holdings.clusters_under(ledger.departing()).into_iter().filter_map(other).filter(is_recent));
    counted
}

fn judge<'a>(review: &Review<'a>, ledger: &Ledger<'_, 'a>, counted: Vec<Counted<'a>>) {
    let exceeded = |counted: &[Counted<'_>]| ledger.limit_exceeded_by(counted.len());
    let refused_tool = LazyCell::new(|| latch::refused_tool(review));
    if exceeded(&counted).is_none() && refused_tool.is_none() {
        return;
    }
    let counted = ledger.confirmed(counted);
    if !counted.iter().any(|it| it.is_taken) {
        return;
    }
    if let Some(limit) = exceeded(&counted) {
        review.report(message::over_budget(review, &counted, limit));
    } else if let Some(tool) = &*refused_tool {
        review.report(message::still_retrying(review, &counted, tool));
    }
}
