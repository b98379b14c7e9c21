//! Nodes route their pod and service ranges inside the cluster, and then cannot reach an endpoint that lies in one.

use kit::Review;
use shapes::capi::Reference;

use crate::IN_RANGE;
use crate::endpoint::{ENDPOINT, HOLDERS, HOST, INFRASTRUCTURE};
use crate::span::{Address, Span};

const RANGES: [&str; 2] = ["spec.clusterNetwork.pods.cidrBlocks", "spec.clusterNetwork.services.cidrBlocks"];

pub fn check(review: &Review<'_>) {
    if review.keeps(&["spec.clusterNetwork", ENDPOINT, INFRASTRUCTURE]) {
        return;
    }
    let ranges: Vec<_> = RANGES.iter().flat_map(|path| Span::each_in(&review.object(), path)).collect();
    if ranges.is_empty() {
        return;
    }
    let Some(endpoint) = endpoint(review) else { return };
    for (field, range) in ranges.into_iter().filter(|(_, range)| range.holds(endpoint)) {
        let problem =
            format!("this range holds the control plane endpoint {endpoint}, which nodes may then not reach");
        let fault = IN_RANGE.fault(field, problem, "Choose a range outside the nodes' network.");
        review.report(fault.distinguished_by(&range.to_string()));
    }
}

/// The Cluster's own, or else the one that its controller will copy from the infrastructure.
fn endpoint(review: &Review<'_>) -> Option<Address> {
    let cluster = review.object();
    if !cluster.at(HOST).text().is_empty() {
        return Address::parse(cluster.at(HOST).text());
    }
    let named = Reference::read(cluster.at(INFRASTRUCTURE))?;
    let read = HOLDERS.iter().find(|read| named.is(&read.kind))?;
    Address::parse(review.get(read, cluster.namespace(), named.name).found()?.at(HOST).text())
}
