//! Finds clusters that share a control plane endpoint, at which the management cluster can reach only one of them.

use std::net::IpAddr;

use kit::text::shown;
use kit::unfilled::may_be_renamed_to;
use kit::{Answer, Key, NAMED_BLOCKERS, Object, Query, Read, Review};
use shapes::capi::{
    CLUSTER, CLUSTER_NAME_LABEL, CLUSTER_REFERENCES, TOPOLOGY_OWNED_LABEL, cluster_names, refers_to,
};
use shapes::providers::{nutanix, vsphere};
use shapes::same_commit;

use crate::{IS_PRISM, STILL_HELD, TAKEN};

pub const ENDPOINT: &str = "spec.controlPlaneEndpoint";
pub const HOST: &str = "spec.controlPlaneEndpoint.host";
pub const INFRASTRUCTURE: &str = CLUSTER_REFERENCES[0];
const PORT: &str = "spec.controlPlaneEndpoint.port";
const PRISM: &str = "spec.prismCentral.address";

/// The infrastructure of the providers whose users choose the endpoint themselves.
pub const HOLDERS: [Read; 2] =
    [Read::list_all(nutanix::CLUSTER, &[ENDPOINT]), Read::list_all(vsphere::CLUSTER, &[ENDPOINT])];

pub const OWNER: Read = Read::get(CLUSTER, &[ENDPOINT, INFRASTRUCTURE]);

pub fn check(review: &Review<'_>) {
    let own = review.object();
    let (host, port) = (own.at(HOST).text(), own.at(PORT).integer().unwrap_or(0));
    let address = host.parse::<IpAddr>().ok();
    // These values are placeholders for an endpoint that is not set yet.
    if port == 0
        || ["", "localhost"].contains(&host)
        || address.is_some_and(|it| it.is_unspecified() || it.is_loopback())
    {
        return;
    }
    // Only IP addresses are compared, since a host name that both share may belong to a proxy.
    if own.is(&nutanix::CLUSTER) && address.is_some() && own.at(PRISM).text().parse().ok() == address {
        let problem =
            format!("{} is the address of Prism Central, which the control plane would claim", shown(host));
        review.report(
            IS_PRISM
                .fault(HOST, problem, "Give the control plane a free address.")
                .distinguished_by(host)
                .rests_on_own(PRISM),
        );
    }
    if !review.keeps(&[ENDPOINT]) {
        HOLDERS.iter().for_each(|read| check_others(review, read, host, port));
    }
}

fn check_others(review: &Review<'_>, read: &Read, host: &str, port: i64) {
    let own = review.object();
    let has_it = |other: &Object<'_>| other.at(PORT).integer() == Some(port) && !is_same_cluster(&own, other);
    let others = review.blockers_where(Query::all(read).having(Key::Field(HOST), host), has_it);
    if others.is_empty() || may_be_overridden(review, &own) {
        return;
    }
    for other in others.into_iter().filter(|other| !may_be_overridden(review, other)).take(NAMED_BLOCKERS) {
        let endpoint = format!("{}, port {port},", shown(host));
        let fault = if is_being_deleted(review, &other) {
            let problem = format!("{endpoint} is still the endpoint of {other}, which is being deleted");
            STILL_HELD.fault(HOST, problem, "Wait until that has gone.")
        } else {
            let problem =
                format!("{endpoint} is the endpoint of {other} too, and only one cluster can answer there");
            let fault = TAKEN.fault(HOST, problem, "Give this cluster a free address, or another port.");
            same_commit::allow_if_changed_next(review, fault, &other)
        };
        let mut fault = fault.rests_on_own(PORT).rests_on(&other, ENDPOINT).rests_on_name_of(&other);
        // There would be no conflict if this had the other's name, or if a ClusterClass made it for the other's
        // Cluster.
        if (own.kind(), own.namespace()) == (other.kind(), other.namespace()) {
            if may_be_renamed_to(own.name(), other.name()) {
                fault = fault.rests_on_own("metadata.name");
            }
            if own.label(TOPOLOGY_OWNED_LABEL).is_some() {
                let label = own.at("metadata.labels").key(CLUSTER_NAME_LABEL);
                fault = fault.rests_on_own(label).rests_on(&other, label);
            }
        }
        for cluster in [own, other].iter().filter_map(|it| cluster_of(review, it).found()) {
            fault = fault.rests_on(&cluster, ENDPOINT);
            if cluster.json().at(ENDPOINT).exists() {
                fault = fault.rests_on(&cluster, INFRASTRUCTURE);
            }
        }
        review.report(fault.distinguished_by(&endpoint).blocked_by(&other));
    }
}

/// A Cluster's infrastructure is deleted last, so for most of a teardown only the Cluster is terminating.
fn is_being_deleted(review: &Review<'_>, infrastructure: &Object<'_>) -> bool {
    let takes_it_along = |cluster: Object<'_>| {
        cluster.is_terminating() && refers_to(cluster.at(INFRASTRUCTURE), infrastructure)
    };
    infrastructure.is_terminating() || cluster_of(review, infrastructure).found().is_some_and(takes_it_along)
}

fn cluster_of<'a>(review: &Review<'a>, infrastructure: &Object<'_>) -> Answer<Object<'a>> {
    let name = cluster_names(infrastructure).next().unwrap_or(infrastructure.name());
    review.get_beside(infrastructure, &OWNER, name)
}

/// Whether its Cluster has, or may have, a different endpoint of its own, so that this one is never used.
fn may_be_overridden(review: &Review<'_>, infrastructure: &Object<'_>) -> bool {
    let cluster = cluster_of(review, infrastructure);
    let overrides = |cluster: Object<'_>| {
        refers_to(cluster.at(INFRASTRUCTURE), infrastructure)
            && !cluster.at(HOST).text().is_empty()
            && cluster.at(PORT).integer() > Some(0)
            && !cluster.at(ENDPOINT).json().equals(infrastructure.at(ENDPOINT).json())
    };
    cluster.is_failed() || cluster.found().is_some_and(overrides)
}

/// If the topology controller fails halfway, it creates the infrastructure again under a new name, beside the first.
fn is_same_cluster(own: &Object<'_>, other: &Object<'_>) -> bool {
    let is_made_by_class = own.label(TOPOLOGY_OWNED_LABEL).is_some();
    let is_of_own_cluster = |name| cluster_names(own).next() == Some(name);
    (own.kind(), own.namespace()) == (other.kind(), other.namespace())
        && (own.name() == other.name() || is_made_by_class && cluster_names(other).any(is_of_own_cluster))
}
