//! Cluster API's own kinds, in both their v1beta1 and v1beta2 shapes.

pub mod class;
mod migration;
pub mod operator;
pub mod pools;
mod reference;

use kit::{Access, ClusterType, Field, Group, Kind, Object, Read, Review, cel};
pub use reference::{Reference, refers_to};

const fn group(name: &'static str) -> Group {
    Group::new(name, &["v1beta1", "v1beta2"], ClusterType::ClusterApi).migrated_by(&migration::MOVE)
}

const CORE: Group = group("cluster.x-k8s.io");
pub const ADDONS: Group = group("addons.cluster.x-k8s.io");
pub const BOOTSTRAP: Group = group("bootstrap.cluster.x-k8s.io");
pub const CONTROL_PLANE: Group = group("controlplane.cluster.x-k8s.io");
pub const INFRASTRUCTURE: Group = group("infrastructure.cluster.x-k8s.io");
pub const IPAM: Group = group("ipam.cluster.x-k8s.io");

/// Where providers keep the kinds that Cluster API's contract is about. The last is vSphere's supervisor mode.
pub const PROVIDER_GROUPS: &[Group] =
    &[BOOTSTRAP, CONTROL_PLANE, INFRASTRUCTURE, group("vmware.infrastructure.cluster.x-k8s.io")];

/// The alpha versions are included, because a restored ClusterResourceSetBinding crashes those releases.
pub const CLUSTER: Kind =
    CORE.in_versions(&["v1alpha3", "v1alpha4", "v1beta1", "v1beta2"]).kind("Cluster", "clusters");
pub const CLUSTER_CLASS: Kind = CORE.kind("ClusterClass", "clusterclasses");
pub const MACHINE: Kind = CORE.kind("Machine", "machines");
pub const MACHINE_SET: Kind = CORE.kind("MachineSet", "machinesets");
pub const MACHINE_DEPLOYMENT: Kind = CORE.kind("MachineDeployment", "machinedeployments");
pub const MACHINE_POOL: Kind = CORE.kind("MachinePool", "machinepools");

/// One set of masks for every policy that reads a Cluster's body, so that they share the server's watchers.
pub const CLUSTERS: Read = Read::list_per_namespace(
    CLUSTER,
    &[
        "spec.paused",
        "spec.controlPlaneRef",
        "spec.infrastructureRef",
        "spec.topology.class",
        "spec.topology.classNamespace",
        "spec.topology.classRef",
        "spec.topology.version",
        "status.controlPlaneReady",
        "status.infrastructureReady",
        "status.initialization",
    ],
);
pub const ALL_CLUSTERS: Read = Read { access: Access::ListAll, ..CLUSTERS };
pub const GET_CLUSTER: Read = Read { access: Access::Get, ..CLUSTERS };
/// The cheapest list that tells in which namespaces Clusters live.
pub const CLUSTER_NAMES: Read = Read::list_all(CLUSTER, Read::METADATA);

/// Where Clusters and control planes say that the control plane has been up, from the newest version to the oldest.
pub const INITIALIZED: [&str; 4] = [
    "status.initialization.controlPlaneInitialized",
    "status.controlPlaneReady",
    "status.initialized",
    "status.controlPlaneInitialized",
];
const INITIALIZED_CONDITION: &str = "ControlPlaneInitialized";
/// The masks for [`is_running`], with a Cluster's reference to its control plane and its ClusterClass.
pub const CONTROL_PLANE_STATE: &[&str] = &[
    INITIALIZED[0],
    INITIALIZED[1],
    INITIALIZED[2],
    INITIALIZED[3],
    "status.conditions",
    CONTROL_PLANE_REFERENCE,
    "spec.topology.version",
];
pub const CLUSTER_STATE: Read = Read::get(CLUSTER, CONTROL_PLANE_STATE);
/// Lists every Cluster, with only the fields that [`has_been_up`] reads.
pub const CLUSTER_STATES: Read = Read::list_all(
    CLUSTER,
    &[INITIALIZED[0], INITIALIZED[1], INITIALIZED[3], "status.conditions.type", "status.conditions.status"],
);

pub const INFRASTRUCTURE_REFERENCE: &str = "spec.infrastructureRef";
pub const CONTROL_PLANE_REFERENCE: &str = "spec.controlPlaneRef";
/// Where a Cluster names its infrastructure and its control plane.
pub const CLUSTER_REFERENCES: [&str; 2] = [INFRASTRUCTURE_REFERENCE, CONTROL_PLANE_REFERENCE];
/// Where a Machine names its infrastructure and its bootstrap configuration.
pub const MACHINE_REFERENCES: [&str; 2] = ["spec.infrastructureRef", "spec.bootstrap.configRef"];
/// Where a MachineDeployment, MachineSet or MachinePool names its infrastructure and its bootstrap configuration.
pub const POOL_REFERENCES: [&str; 2] =
    ["spec.template.spec.infrastructureRef", "spec.template.spec.bootstrap.configRef"];
/// The kinds that have [`POOL_REFERENCES`].
pub const POOL_KINDS: [Kind; 3] = [MACHINE_DEPLOYMENT, MACHINE_POOL, MACHINE_SET];
/// One set of masks for every policy that reads a pool's body, so that they share the server's watchers.
pub const POOL_VERSION: &str = "spec.template.spec.version";
const POOL_FIELDS: &[&str] =
    &[POOL_REFERENCES[0], POOL_REFERENCES[1], POOL_VERSION, "spec.clusterName", "spec.replicas"];
pub const MACHINE_DEPLOYMENTS: Read = Read::list_per_namespace(MACHINE_DEPLOYMENT, POOL_FIELDS);
pub const MACHINE_POOLS: Read = Read::list_per_namespace(MACHINE_POOL, POOL_FIELDS);

pub const CLUSTER_NAME_LABEL: &str = "cluster.x-k8s.io/cluster-name";
pub const CONTROL_PLANE_LABEL: &str = "cluster.x-k8s.io/control-plane";
pub const DEPLOYMENT_NAME_LABEL: &str = "cluster.x-k8s.io/deployment-name";
pub const TOPOLOGY_OWNED_LABEL: &str = "topology.cluster.x-k8s.io/owned";
/// This annotation marks infrastructure that something other than its provider manages.
pub const MANAGED_BY_ANNOTATION: &str = "cluster.x-k8s.io/managed-by";
/// Pauses the one object that has it, whatever its value.
pub const PAUSED_ANNOTATION: &str = "cluster.x-k8s.io/paused";

/// Whether the Cluster and all that belongs to it are paused, as `clusterctl move` leaves them.
pub fn is_paused(cluster: &Object<'_>) -> bool {
    cluster.at("spec.paused").is_true()
}

/// Returns the field at this one of [`POOL_REFERENCES`], if the pool names `part` there and needs it.
pub fn pool_need<'a>(pool: &Object<'a>, path: &'static str, part: &Object<'_>) -> Option<Field<'a>> {
    let field = pool.at(path);
    (refers_to(field, part) && needs_its_parts(pool)).then_some(field)
}

/// A pool that is being deleted makes no more machines.
pub(crate) fn needs_its_parts(pool: &Object<'_>) -> bool {
    !pool.is_terminating()
}

/// Whether the Cluster reports that the object at `reference`, one of [`CLUSTER_REFERENCES`], has come up.
pub fn has_brought_up(cluster: &Object<'_>, reference: &str) -> bool {
    let paths = match reference {
        CONTROL_PLANE_REFERENCE => [INITIALIZED[0], INITIALIZED[1]],
        _ => ["status.initialization.infrastructureProvisioned", "status.infrastructureReady"],
    };
    paths.iter().any(|path| cluster.at(path).is_true())
}

/// Whether the control plane has been up and is not being deleted. Takes a Cluster or a control plane.
pub fn is_running(review: &Review<'_>, object: &Object<'_>) -> bool {
    (has_been_up(object) || review.is_taken_as_running(object))
        && !object.is_terminating()
        && !object.is_malformed()
}

/// Whether the status of a Cluster or a control plane says that the control plane has been up.
pub fn has_been_up(object: &Object<'_>) -> bool {
    let says_so = |condition: Field<'_>| {
        condition.key("type").text() == INITIALIZED_CONDITION && condition.key("status").text() == "True"
    };
    INITIALIZED.iter().any(|path| object.at(path).is_true())
        || object.at("status.conditions").items().any(says_so)
}

/// The CEL form of [`has_been_up`], for a Cluster that is being deleted.
pub fn has_been_up_condition() -> String {
    let flags = INITIALIZED
        .map(|path| format!("{} && oldObject.{path} == true", cel::is_set(&["oldObject.", path].concat())));
    format!(
        "({} || {} && oldObject.status.conditions.exists(it, has(it.type) && has(it.status) \
         && it.type == '{INITIALIZED_CONDITION}' && it.status == 'True'))",
        flags.join(" || "),
        cel::is_set("oldObject.status.conditions"),
    )
}

/// The names that an object gives for its Cluster, some perhaps more than once.
pub fn cluster_names<'a>(object: &Object<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let named = [object.json().at("spec.clusterName").as_str(), object.label(CLUSTER_NAME_LABEL)];
    let owners = object.owners().filter(|owner| owner.is(&CLUSTER)).map(|owner| owner.name());
    named.into_iter().flatten().chain(owners).filter(|name| !name.is_empty())
}
