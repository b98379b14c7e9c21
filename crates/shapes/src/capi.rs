//! Cluster API, in both its v1beta1 and v1beta2 shapes.

use kit::{Answer, Field, Kind, Object, Place, Read, Review, split_api_version};

const VERSIONS: &[&str] = &["v1beta1", "v1beta2"];

const CORE: Kind = Kind::group("cluster.x-k8s.io", VERSIONS, Place::ClusterApi);
pub const ADDONS: Kind = Kind::group("addons.cluster.x-k8s.io", VERSIONS, Place::ClusterApi);
pub const BOOTSTRAP: Kind = Kind::group("bootstrap.cluster.x-k8s.io", VERSIONS, Place::ClusterApi);
pub const CONTROL_PLANE: Kind = Kind::group("controlplane.cluster.x-k8s.io", VERSIONS, Place::ClusterApi);
pub const INFRASTRUCTURE: Kind = Kind::group("infrastructure.cluster.x-k8s.io", VERSIONS, Place::ClusterApi);
pub const VMWARE: Kind = Kind::group("vmware.infrastructure.cluster.x-k8s.io", VERSIONS, Place::ClusterApi);

/// The alpha versions too, since those are the releases that a restored binding crashes.
pub const CLUSTER: Kind =
    CORE.sibling("Cluster", "clusters").in_versions(&["v1alpha3", "v1alpha4", "v1beta1", "v1beta2"]);
pub const MACHINE: Kind = CORE.sibling("Machine", "machines");
pub const MACHINE_SET: Kind = CORE.sibling("MachineSet", "machinesets");
pub const MACHINE_DEPLOYMENT: Kind = CORE.sibling("MachineDeployment", "machinedeployments");
pub const MACHINE_POOL: Kind = CORE.sibling("MachinePool", "machinepools");
pub const KUBEADM_CONTROL_PLANE: Kind = CONTROL_PLANE.sibling("KubeadmControlPlane", "kubeadmcontrolplanes");
pub const KUBEADM_CONFIG_TEMPLATE: Kind =
    BOOTSTRAP.sibling("KubeadmConfigTemplate", "kubeadmconfigtemplates");
pub const AWS_CLUSTER: Kind = INFRASTRUCTURE.sibling("AWSCluster", "awsclusters");
pub const GCP_MANAGED_CLUSTER: Kind = INFRASTRUCTURE.sibling("GCPManagedCluster", "gcpmanagedclusters");

/// One set of masks for every policy that lists Clusters, so that they share one watcher.
pub const LIST_CLUSTERS: Read = Read::list(
    CLUSTER,
    &[
        "spec.paused",
        "spec.controlPlaneRef",
        "spec.infrastructureRef",
        "spec.topology.version",
        "status.controlPlaneReady",
        "status.infrastructureReady",
        "status.initialization",
    ],
);
pub const GET_CLUSTER: Read = Read { listed: false, ..LIST_CLUSTERS };

pub const CLUSTER_NAME_LABEL: &str = "cluster.x-k8s.io/cluster-name";
pub const DEPLOYMENT_NAME_LABEL: &str = "cluster.x-k8s.io/deployment-name";
pub const TOPOLOGY_OWNED_LABEL: &str = "topology.cluster.x-k8s.io/owned";
/// On infrastructure that something other than its provider looks after.
pub const MANAGED_BY_ANNOTATION: &str = "cluster.x-k8s.io/managed-by";

/// A reference to an object in the referrer's namespace. Its version never matters.
#[derive(Clone, Copy)]
pub struct Reference<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    pub name: &'a str,
}

impl<'a> Reference<'a> {
    /// `None` if the field is unset or empty.
    pub fn read(field: Field<'a>) -> Option<Self> {
        let group = match field.key("apiGroup").text() {
            "" => split_api_version(field.key("apiVersion").text()).0,
            group => group,
        };
        let reference = Self { group, kind: field.key("kind").text(), name: field.key("name").text() };
        (!reference.kind.is_empty()).then_some(reference)
    }

    pub fn is(&self, kind: &Kind) -> bool {
        kind.is(self.group, self.kind)
    }
}

/// Whether the reference in this field names the object.
pub fn refers_to(field: Field<'_>, object: &Object<'_>) -> bool {
    Reference::read(field)
        .is_some_and(|reference| reference.is(object.kind()) && reference.name == object.name())
}

pub fn is_paused(cluster: &Object<'_>) -> bool {
    cluster.at("spec.paused").is_true()
}

/// The name of the Cluster that an object belongs to; empty if it gives none.
pub fn cluster_name<'a>(object: &Object<'a>) -> &'a str {
    let named = object.json().at("spec.clusterName").as_str().filter(|name| !name.is_empty());
    named
        .or(object.label(CLUSTER_NAME_LABEL))
        .or(object.owner(&CLUSTER).map(|owner| owner.name()))
        .unwrap_or_default()
}

/// For [`kit::Policy::import`], with [`GET_CLUSTER`] or [`LIST_CLUSTERS`] among the reads. Pausing is all
/// that marks the creates of `clusterctl move`, and one refusal would stop it halfway.
pub fn import(review: &Review<'_>) -> Option<&'static str> {
    let object = review.object();
    let cluster = match object.is(&CLUSTER) {
        true => Answer::Found(object),
        false => review.get(&GET_CLUSTER, object.namespace(), cluster_name(&object)),
    };
    match cluster {
        Answer::Found(cluster) if is_paused(&cluster) => {
            Some("the Cluster is paused, as it is during a move")
        }
        Answer::Failed(_) => Some("the look-up of its Cluster failed, so this may be a move"),
        _ => None,
    }
}
