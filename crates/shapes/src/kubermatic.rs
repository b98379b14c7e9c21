//! Kubermatic Kubernetes Platform, machine-controller and operating-system-manager.

use kit::{ClusterType, Field, Group, Kind, Object};

const PLATFORM: Group = Group::new("kubermatic.k8c.io", &["v1"], ClusterType::KubermaticSeed);
pub const CLUSTER: Kind = PLATFORM.kind("Cluster", "clusters").cluster_scoped();
pub const PROJECT: Kind = PLATFORM.kind("Project", "projects").cluster_scoped();
pub const SEED: Kind = PLATFORM.kind("Seed", "seeds");

const MACHINES: Group = Group::new("cluster.k8s.io", &["v1alpha1"], ClusterType::KubermaticUserCluster);
pub const MACHINE: Kind = MACHINES.kind("Machine", "machines");
pub const MACHINE_SET: Kind = MACHINES.kind("MachineSet", "machinesets");
pub const MACHINE_DEPLOYMENT: Kind = MACHINES.kind("MachineDeployment", "machinedeployments");

const PROFILES: Group =
    Group::new("operatingsystemmanager.k8c.io", &["v1alpha1"], ClusterType::KubermaticUserCluster);
pub const PROFILE: Kind = PROFILES.kind("OperatingSystemProfile", "operatingsystemprofiles");
pub const CUSTOM_PROFILE: Kind = Group { cluster_type: Some(ClusterType::KubermaticSeed), ..PROFILES }
    .kind("CustomOperatingSystemProfile", "customoperatingsystemprofiles");

/// operating-system-manager installs these itself.
pub const STOCK_PROFILES: [&str; 6] =
    ["osp-amzn2", "osp-flatcar", "osp-flatcar-cloud-init", "osp-rhel", "osp-rockylinux", "osp-ubuntu"];

pub const MACHINE_PROVIDER_SPEC: &str = "spec.providerSpec.value";
pub const POOL_PROVIDER_SPEC: &str = "spec.template.spec.providerSpec.value";

/// Of a Machine, MachineSet or MachineDeployment. It has no schema, so read it with [`Field::at_ignoring_case`].
pub fn provider_spec<'a>(object: &Object<'a>) -> Field<'a> {
    object.at(if object.is(&MACHINE) { MACHINE_PROVIDER_SPEC } else { POOL_PROVIDER_SPEC })
}

/// A `secretKeyRef` or `configMapKeyRef` in a provider spec.
#[derive(Clone, Copy)]
pub struct KeyReference<'a> {
    pub namespace: &'a str,
    pub name: &'a str,
    pub key: &'a str,
}

impl<'a> KeyReference<'a> {
    pub fn read(field: Field<'a>) -> Self {
        let text = |key| field.at_ignoring_case(key).text();
        Self { namespace: text("namespace"), name: text("name"), key: text("key") }
    }

    /// machine-controller passes over a reference that lacks any of these, in silence.
    pub fn missing(&self) -> Vec<&'static str> {
        let parts = [("namespace", self.namespace), ("name", self.name), ("key", self.key)];
        parts.into_iter().filter(|(_, value)| value.is_empty()).map(|(part, _)| part).collect()
    }
}
