//! Pools are groups of worker machines, such as MachineDeployments and MachinePools.

use kit::json::Json;
use shapes::{capi, kubermatic};

use crate::input::fields::is_kind;

/// The paths of the lists of pools in a Cluster's topology.
pub fn topology_pool_paths() -> [String; 2] {
    capi::class::POOLS.map(|(_, list)| format!("spec.topology.workers.{list}"))
}

pub fn is_cluster_api_pool(object: Json<'_>) -> bool {
    capi::POOL_KINDS.iter().any(|kind| is_kind(object, kind))
}

pub fn is_kubermatic_pool(object: Json<'_>) -> bool {
    is_kind(object, &kubermatic::MACHINE_DEPLOYMENT)
}
