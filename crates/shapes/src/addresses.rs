//! Where a cluster's objects keep its endpoint, its ranges and its machines' addresses.

use kit::{Fault, Group, Kind, Object, Rule};

use crate::capi::IPAM;
use crate::span::{Address, Span, Spans};

const GROUP: Group = IPAM.in_versions(&["v1alpha1", "v1alpha2"]);
pub const IP_POOL: Kind = GROUP.kind("InClusterIPPool", "inclusterippools");
pub const GLOBAL_IP_POOL: Kind =
    GROUP.kind("GlobalInClusterIPPool", "globalinclusterippools").cluster_scoped();
pub const ADDRESSES: &str = "spec.addresses";
const EXCLUDED: &str = "spec.excludedAddresses";

pub const CLUSTER_RANGES: [&str; 2] =
    ["spec.clusterNetwork.pods.cidrBlocks", "spec.clusterNetwork.services.cidrBlocks"];

/// The contract's field comes first. The others are OpenStack's in two versions, Kamaji's and GKE's.
pub const ENDPOINT_HOSTS: [&str; 5] = [
    "spec.controlPlaneEndpoint.host",
    "spec.apiServerFixedIP",
    "spec.apiServer.fixedIP",
    "spec.network.serviceAddress",
    "spec.endpoint.host",
];

/// A ProxmoxCluster gives its machines their addresses from these lists.
pub const MACHINE_RANGES: [&str; 4] = [
    "spec.ipv4Config.addresses",
    "spec.ipv6Config.addresses",
    "spec.zoneConfig.ipv4Config.addresses",
    "spec.zoneConfig.ipv6Config.addresses",
];

/// At admission this rule covers two providers. The command line covers all of them.
pub const ENDPOINT_IN_RANGE: Rule = Rule::warn(
    "endpoint-in-cluster-range",
    "A Cluster's pod or service range holds the IP address of its control plane endpoint.",
);

/// `range` is the Cluster's field.
pub fn endpoint_in_range(range: impl Into<String>, endpoint: Address) -> Fault {
    let problem =
        format!("this range holds the control plane endpoint {endpoint}, which nodes may then not reach");
    ENDPOINT_IN_RANGE.fault(range, problem, "Choose a range outside the nodes' network.")
}

/// Gives the addresses that an in-cluster IP pool can hand out.
pub fn offered_by(pool: &Object<'_>) -> Spans {
    let spans = |path| Vec::from_iter(Span::each_in(pool, path).map(|(_, span)| span));
    let (addresses, mut excluded) = (spans(ADDRESSES), spans(EXCLUDED));
    // An exclusion that cannot be parsed, such as a variable, could exclude any address.
    let written = pool.json().at(EXCLUDED);
    if written.as_str().is_some() || written.items().nth(excluded.len()).is_some() {
        return Spans::new(Vec::new());
    }
    let spec = pool.json().get("spec");
    excluded.extend(spec.get("gateway").as_str().and_then(Address::parse).map(Span::of));
    let prefix = spec.get("prefix").as_i64().and_then(|prefix| u32::try_from(prefix).ok());
    if spec.get("allocateReservedIPAddresses").as_bool() != Some(true)
        && let Some(network) = addresses.iter().min().and_then(|span| span.first.network(prefix?))
    {
        excluded.push(Span::of(network.first));
        if network.last.is_v4() {
            excluded.push(Span::of(network.last));
        }
    }
    Spans::new(addresses).without(&Spans::new(excluded))
}
