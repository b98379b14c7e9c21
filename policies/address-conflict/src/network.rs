//! Nodes route their pod and service ranges inside the cluster, and then cannot reach an endpoint inside those ranges.

use kit::Review;
use shapes::addresses::{CLUSTER_RANGES, endpoint_in_range};
use shapes::capi::Reference;
use shapes::span::{Address, Span};

use crate::endpoint::{ENDPOINT, HOLDERS, HOST, INFRASTRUCTURE};

pub fn check(review: &Review<'_>) {
    if review.keeps(&["spec.clusterNetwork", ENDPOINT, INFRASTRUCTURE]) {
        return;
    }
    let ranges: Vec<_> =
        CLUSTER_RANGES.iter().flat_map(|path| Span::each_in(&review.object(), path)).collect();
    if ranges.is_empty() {
        return;
    }
    let Some(endpoint) = endpoint(review) else { return };
    for (field, range) in ranges.into_iter().filter(|(_, range)| range.holds(endpoint)) {
        review.report(endpoint_in_range(field, endpoint).distinguished_by(&range.to_string()));
    }
}

/// Returns the Cluster's own endpoint, or else the one that its controller will copy from the infrastructure.
fn endpoint(review: &Review<'_>) -> Option<Address> {
    let cluster = review.object();
    if !cluster.at(HOST).text().is_empty() {
        return Address::parse(cluster.at(HOST).text());
    }
    let named = Reference::read(cluster.at(INFRASTRUCTURE))?;
    let read = HOLDERS.iter().find(|read| named.is(&read.kind))?;
    Address::parse(review.get(read, cluster.namespace(), named.name).found()?.at(HOST).text())
}
