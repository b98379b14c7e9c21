//! The checks on a Kubermatic seed cluster: its datacenters, and the first pool that a Cluster asks for.

use std::collections::BTreeMap;

use kit::text::quoted;
use kit::{Answer, Field, Object, Query, Review};
use shapes::kubermatic::POOL_PROVIDER_SPEC;
use shapes::same_commit;

use crate::pool::Pool;
use crate::{
    DATACENTER_NETWORK_REMOVED, DATACENTER_UNKNOWN, DATACENTER_WITHOUT_NETWORK, REQUIRE_NETWORK, SEEDS,
    is_blank,
};

const FIRST_POOL: &str = "kubermatic.io/initial-machinedeployment-request";

pub fn check_datacenters(review: &Review<'_>) {
    let before: BTreeMap<_, _> = review.previous().into_iter().flat_map(hetzner_networks).collect();
    for (datacenter, network) in
        hetzner_networks(review.object()).filter(|(_, network)| is_blank(network.text()))
    {
        let name = quoted(datacenter);
        match before.get(datacenter).map(|network| network.text()).filter(|network| !is_blank(network)) {
            Some(lost) => review.report(
                DATACENTER_NETWORK_REMOVED
                    .fault(
                        network,
                        format!(
                            "this takes the network {} from datacenter {name}, whose clusters may inherit it",
                            quoted(lost)
                        ),
                        "Keep the network, or replace it with a different one.",
                    )
                    .rests_on_previous(network),
            ),
            None if review.settings().flag(&REQUIRE_NETWORK) => {
                review.report(DATACENTER_WITHOUT_NETWORK.fault(
                    network,
                    format!("datacenter {name} has no network, so each cluster in it must bring its own"),
                    "Give a network name or ID.",
                ))
            }
            None => {}
        }
    }
}

/// The name and network field of each Hetzner datacenter.
fn hetzner_networks<'a>(seed: Object<'a>) -> impl Iterator<Item = (&'a str, Field<'a>)> {
    let datacenters =
        seed.at("spec.datacenters").members().map(|(name, entry)| (name, entry.at("spec.hetzner")));
    datacenters.filter(|(_, hetzner)| hetzner.is_set()).map(|(name, hetzner)| (name, hetzner.key("network")))
}

pub fn check_first_pool(review: &Review<'_>) {
    let cluster = review.object();
    if cluster.annotation(FIRST_POOL).is_none_or(str::is_empty) || !cluster.at("spec.cloud.hetzner").is_set()
    {
        return;
    }
    let request = review.embedded(cluster.at("metadata.annotations").key(FIRST_POOL));
    // Its references resolve in the user cluster, which does not exist yet.
    let pool = Pool::read(review, request.at_ignoring_case(POOL_PROVIDER_SPEC), false);
    pool.check_entries();
    // Only an empty list is filled in, from the Cluster and then from its datacenter.
    if !pool.is_empty() || !is_blank(cluster.at("spec.cloud.hetzner.network").text()) {
        return;
    }
    let Some(fault) = pool.no_address().or_else(|| pool.no_network()) else { return };
    let datacenter = cluster.at("spec.cloud.dc");
    match seed_without_network(review, datacenter.text()) {
        Answer::Found(Some(seed)) => review.report(same_commit::allow_if_changed_next(review, fault, &seed)),
        Answer::Absent => {
            let problem = format!(
                "the first pool names no network, and no Seed has a datacenter {} to give it one",
                quoted(datacenter.text())
            );
            review.report(DATACENTER_UNKNOWN.fault(
                datacenter,
                problem,
                "Check the name, or set spec.cloud.hetzner.network.",
            ));
        }
        Answer::Found(None) | Answer::Unavailable | Answer::Failed(_) => {}
    }
}

/// The Seed that has the datacenter, if it gives it no network. `Absent` if no Seed has the datacenter.
fn seed_without_network<'a>(review: &Review<'a>, datacenter: &'a str) -> Answer<Option<Object<'a>>> {
    review.list(Query::all(&SEEDS)).and_then(|seeds| {
        let mut answer = Answer::Absent;
        for seed in seeds {
            let entry = seed.at("spec.datacenters").key(datacenter);
            if !entry.is_set() {
                continue;
            }
            if !is_blank(entry.at("spec.hetzner.network").text()) || seed.is_malformed() {
                return Answer::Found(None);
            }
            answer = Answer::Found(Some(seed));
        }
        answer
    })
}
