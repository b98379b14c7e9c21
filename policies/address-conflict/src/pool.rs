//! The in-cluster IPAM provider's pools, each of which knows only the addresses that it has handed out itself.

use kit::json::Json;
use kit::text::distinct;
use kit::{DerivedKey, Key, Object, Query, Read, Review};
use shapes::addresses::{ADDRESSES, GLOBAL_IP_POOL, IP_POOL, offered_by};
use shapes::span::Span;

use crate::POOLS_OVERLAP;

pub const POOLS: [Read; 2] = [Read::list_all(IP_POOL, &["spec"]), Read::list_all(GLOBAL_IP_POOL, &["spec"])];

/// Indexing pools by address block avoids comparing each of thousands of pools with every other.
const BLOCK: Key = Key::Derived(&DerivedKey { name: "address block", values: blocks });
const ANY_BLOCK: &str = "";
/// A pool with more entries is compared with every other, which costs less than finding the block of each.
const MAX_ENTRIES_BY_BLOCK: usize = 1_000;

pub fn check(review: &Review<'_>) {
    if review.keeps(&["spec"]) {
        return;
    }
    let own = review.object();
    let offered = offered_by(&own);
    let shared = |other: Object<'_>| {
        let is_another = (other.namespace(), other.name()) != (own.namespace(), own.name());
        // With the operands in this order, a large pool is searched rather than walked once for each other pool.
        is_another.then(|| offered_by(&other).shared_with(&offered).next()).flatten()
    };
    let mut overlapping = Vec::new();
    for query in POOLS.iter().flat_map(|read| neighbourhood(read, &own)) {
        overlapping.extend(review.blockers(query, shared));
    }
    overlapping.sort_unstable_by_key(|(other, _)| (other.namespace(), other.name()));
    overlapping.dedup_by_key(|(other, _)| (other.namespace(), other.name()));
    for (other, span) in overlapping {
        let problem = format!("{other} hands out {span} too, so two machines may get one address");
        let remedy = "Unless they serve separate networks, narrow one of them or add to `excludedAddresses`.";
        let fault = POOLS_OVERLAP.fault(ADDRESSES, problem, remedy).rests_on_name_of(&other);
        review.report(fault.distinguished_by(&other.describe()).blocked_by(&other));
    }
}

/// Returns queries that together find every pool that may overlap this one.
fn neighbourhood<'q>(read: &'q Read, pool: &Object<'q>) -> Vec<Query<'q>> {
    let own = distinct(blocks(pool.json()));
    if own.contains(&ANY_BLOCK) {
        return vec![Query::all(read)];
    }
    own.into_iter().chain([ANY_BLOCK]).map(|block| Query::all(read).also_having(BLOCK, block)).collect()
}

fn blocks(pool: Json<'_>) -> Vec<&str> {
    let entries = pool.at(ADDRESSES);
    if entries.items().nth(MAX_ENTRIES_BY_BLOCK).is_some() {
        return vec![ANY_BLOCK];
    }
    let entries = entries.items().filter_map(Json::as_str);
    entries.map(|entry| block(entry).unwrap_or(ANY_BLOCK)).collect()
}

/// The two octets that all the entry's addresses start with, if it is written as plain IPv4.
fn block(entry: &str) -> Option<&str> {
    let span = Span::parse(entry)?;
    let is_in_one = span.first.is_v4() && span.first.network(16)?.holds(span.last);
    let (second_dot, _) = entry.match_indices('.').nth(1)?;
    if is_in_one && !entry.contains([':', ' ']) { entry.get(..second_dot) } else { None }
}
