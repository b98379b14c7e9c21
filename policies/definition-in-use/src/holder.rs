//! A holder that is deleted with its CRD still runs its finalizer, and so deletes its Clusters.

use kit::{Confirmations, Object, Query, Review};
use shapes::clusters::{is_initialized, is_live};
use shapes::holders::{self, Held, HolderKind, Holdings};

use crate::HOLDS_OWNER;

pub fn check<'a>(review: &Review<'a>, kind: &HolderKind) {
    let holdings = Holdings::new(review);
    let is_running = |cluster: &Object<'_>| is_live(cluster) && is_initialized(review, cluster);
    let mut confirmations = Confirmations::default();
    for held in holdings.clusters_under(review.listed(Query::all(&kind.read))) {
        let Some(read) = holders::read_of(&held.cluster) else { continue };
        if !is_running(&held.cluster) {
            continue;
        }
        // `flux uninstall` removes the finalizers a moment before the CRDs, so the holder itself is read again too.
        let still_held = |now: Object<'a>| {
            let mut holders = held.holders.clone();
            *holders.first_mut()? = holdings.refreshed(held.holders.first()?)?;
            let confirmed = Held { cluster: now, holders }.confirmed(review)?;
            is_running(&now).then_some(confirmed)
        };
        let Some((cluster, held)) =
            confirmations.confirm(review, read, (held.cluster, held.clone()), still_held)
        else {
            continue;
        };
        let Some(holder) = held.holders.first() else { continue };
        let problem =
            format!("{holder} would be deleted with this CRD, and would delete {cluster}{}", held.route());
        let remedy = match kind.release {
            "" => "Delete those Clusters first, or move them.".to_owned(),
            release => {
                format!("To keep the Clusters, go to each such {} and {release}.", kind.read.kind.name)
            }
        };
        let fault = HOLDS_OWNER.fault("", problem, remedy).blocked_by(&cluster);
        review.report(review.with_grounds(fault, |fault| held.ground(fault)));
    }
}
