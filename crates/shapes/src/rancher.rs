//! Rancher's provisioning, which builds its clusters with Cluster API.

use kit::{ClusterType, Group, Kind, Object};

pub const CLUSTER: Kind =
    Group::new("provisioning.cattle.io", &["v1"], ClusterType::Rancher).kind("Cluster", "clusters");
/// An RKEControlPlane has the same name and namespace as its Cluster.
pub const CONTROL_PLANE: Kind =
    Group::new("rke.cattle.io", &["v1"], ClusterType::Rancher).kind("RKEControlPlane", "rkecontrolplanes");
/// Rancher makes a namespace of the same name for it, and deletes the two together.
pub const FLEET_WORKSPACE: Kind = Group::new("management.cattle.io", &["v3"], ClusterType::Rancher)
    .kind("FleetWorkspace", "fleetworkspaces")
    .cluster_scoped();

pub const MACHINE_POOLS: &str = "spec.rkeConfig.machinePools";

/// This is `true` on each of Cluster API's Machines that runs etcd.
pub const ETCD_ROLE_LABEL: &str = "rke.cattle.io/etcd-role";
/// The Machine of a node that was registered by hand lacks this.
pub const POOL_NAME_LABEL: &str = "rke.cattle.io/rke-machine-pool-name";
/// This is `false` on a FleetWorkspace that Rancher made for a namespace that already existed.
pub const MANAGED_ANNOTATION: &str = "provisioning.cattle.io/managed";

/// Whether the Cluster stands for the one that Rancher runs in. Deleting it removes no machine.
pub fn is_local(cluster: &Object<'_>) -> bool {
    (cluster.namespace(), cluster.name()) == ("fleet-local", "local")
}

/// Whether Rancher deletes the namespace of the FleetWorkspace's name with it.
pub fn owns_its_namespace(workspace: &Object<'_>) -> bool {
    workspace.annotation(MANAGED_ANNOTATION) != Some("false")
}
