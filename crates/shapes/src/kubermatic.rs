//! Kubermatic Kubernetes Platform, machine-controller and operating-system-manager.

use kit::{Field, Kind, Object, Place};

const PLATFORM: Kind = Kind::group("kubermatic.k8c.io", &["v1"], Place::KubermaticSeed);
pub const CLUSTER: Kind = PLATFORM.sibling("Cluster", "clusters").cluster_scoped();
pub const PROJECT: Kind = PLATFORM.sibling("Project", "projects").cluster_scoped();
pub const SEED: Kind = PLATFORM.sibling("Seed", "seeds");

const MACHINES: Kind = Kind::group("cluster.k8s.io", &["v1alpha1"], Place::KubermaticUserCluster);
pub const MACHINE: Kind = MACHINES.sibling("Machine", "machines");
pub const MACHINE_SET: Kind = MACHINES.sibling("MachineSet", "machinesets");
pub const MACHINE_DEPLOYMENT: Kind = MACHINES.sibling("MachineDeployment", "machinedeployments");

const PROFILES: Kind =
    Kind::group("operatingsystemmanager.k8c.io", &["v1alpha1"], Place::KubermaticUserCluster);
pub const PROFILE: Kind = PROFILES.sibling("OperatingSystemProfile", "operatingsystemprofiles");
pub const CUSTOM_PROFILE: Kind = Kind { place: Some(Place::KubermaticSeed), ..PROFILES }
    .sibling("CustomOperatingSystemProfile", "customoperatingsystemprofiles");

pub const MACHINE_PROVIDER_SPEC: &str = "spec.providerSpec.value";
pub const POOL_PROVIDER_SPEC: &str = "spec.template.spec.providerSpec.value";

/// Of a Machine, MachineSet or MachineDeployment. It has no schema, so read it with [`Field::folded`].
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
        let text = |key| field.folded(key).text();
        Self { namespace: text("namespace"), name: text("name"), key: text("key") }
    }

    /// machine-controller passes over a reference that lacks any of these, in silence.
    pub fn missing(&self) -> Vec<&'static str> {
        let parts = [("namespace", self.namespace), ("name", self.name), ("key", self.key)];
        parts.into_iter().filter(|(_, value)| value.is_empty()).map(|(part, _)| part).collect()
    }
}
