//! Finds a replica's stale cached lists, by comparing their object counts with the API server's.

use std::collections::{BTreeMap, BTreeSet};
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use kube::api::ListParams;
use serde::de::IgnoredAny;

use super::probe::{self, Answered, Route, Target};
use super::reading::page;
use super::survey::Round;
use crate::cluster::live::{Live, root};
use crate::input::kinds::known_kinds;

/// This is far longer than a healthy list lags.
const PATIENCE: Duration = Duration::from_secs(2);

/// The API server's latest count of each resource.
type Census = BTreeMap<String, usize>;

/// Returns each resource whose count keeps differing from the API server's, with the probe that showed it.
pub fn stale_lists<'a>(live: &Live, rounds: &[Round<'a>]) -> Result<Vec<(Route<'a>, Target<'a>, String)>> {
    let (mut census, mut suspects) = (Census::new(), Vec::new());
    for round in rounds {
        for probed in &round.probes {
            let apart =
                probed.outcome.as_ref().map(|it| differences(live, it, &mut census)).unwrap_or_default();
            if !apart.is_empty() {
                suspects.push((round.route, probed.target, apart));
            }
        }
    }
    if !suspects.is_empty() {
        sleep(PATIENCE);
    }
    let mut stale = Vec::new();
    for (route, target, apart) in suspects {
        let again = probe::send(&live.api, route, target)?;
        let still_apart = again.map(|it| differences(live, &it, &mut census)).unwrap_or_default();
        // A list whose count moves is keeping up with a busy cluster.
        stale.extend(apart.intersection(&still_apart).map(|(resource, _)| (route, target, resource.clone())));
    }
    Ok(stale)
}

/// Returns the policy server's counts that differ from the API server's. The census may be out of date, so a difference
/// from it is confirmed with the API server.
fn differences(live: &Live, answered: &Answered, census: &mut Census) -> BTreeSet<(String, usize)> {
    let mut apart = BTreeSet::new();
    for (resource, &listed) in &answered.counts {
        if census.get(resource) != Some(&listed)
            && let Some(stored) = count(live, resource)
        {
            census.insert(resource.clone(), stored);
            if stored != listed {
                apart.insert((resource.clone(), listed));
            }
        }
    }
    apart
}

/// Returns `None` if the resource may not be listed.
fn count(live: &Live, resource: &str) -> Option<usize> {
    let kind = known_kinds().find(|kind| kind.resource_name() == resource)?;
    let collection = format!("{}/{}", root(live.api_version(kind).found()?), kind.plural);
    let page = page::<IgnoredAny>(live, &collection, &ListParams::default().limit(1)).ok()??;
    let has_more = page.metadata.continue_.is_some_and(|token| !token.is_empty());
    let rest = if has_more { page.metadata.remaining_item_count? } else { 0 };
    Some(page.items.len() + usize::try_from(rest).ok()?)
}
