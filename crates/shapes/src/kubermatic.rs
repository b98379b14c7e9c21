//! Kubermatic Kubernetes Platform, machine-controller and operating-system-manager.

use std::collections::VecDeque;

use kit::json::{Type, segments};
use kit::{ClusterType, Field, Group, Kind, Object};

use crate::cursor::Cursor;

const PLATFORM: Group = Group::new("kubermatic.k8c.io", &["v1"], ClusterType::KubermaticSeed);
pub const CLUSTER: Kind = PLATFORM.kind("Cluster", "clusters").cluster_scoped();
pub const PROJECT: Kind = PLATFORM.kind("Project", "projects").cluster_scoped();
/// This label on a Cluster names its Project.
pub const PROJECT_LABEL: &str = "project-id";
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
pub const MACHINE_CLOUD_SPEC: &str = "spec.providerSpec.value.cloudProviderSpec";
pub const SECRET_KEY_REFERENCE: &str = "secretKeyRef";
pub const POOL_PROVIDER_SPEC: &str = "spec.template.spec.providerSpec.value";

/// The provider spec of a Machine, MachineSet or MachineDeployment. It has no schema, so read it with
/// [`Field::at_ignoring_case`].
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
    pub fn read(field: impl Cursor<'a>) -> Self {
        let text = |key| field.member_ignoring_case(key).as_text();
        Self { namespace: text("namespace"), name: text("name"), key: text("key") }
    }

    /// Lists the required fields that the reference lacks. machine-controller silently ignores such a reference.
    pub fn missing(&self) -> Vec<&'static str> {
        let parts = [("namespace", self.namespace), ("name", self.name), ("key", self.key)];
        parts.into_iter().filter(|(_, value)| value.is_empty()).map(|(part, _)| part).collect()
    }
}

/// Calls `pick` on each complete `secretKeyRef` anywhere in a Machine's cloud provider spec, until it returns a value.
pub(crate) fn find_key_reference<'a, C: Cursor<'a>, T>(
    machine: &C,
    mut pick: impl FnMut(C, KeyReference<'a>) -> Option<T>,
) -> Option<T> {
    let spec = segments(MACHINE_CLOUD_SPEC).fold(machine.clone(), |map, key| map.member_ignoring_case(key));
    let mut unread = VecDeque::from([("", spec)]);
    while let Some((key, field)) = unread.pop_front() {
        match field.json().value_type() {
            Type::Map if key.eq_ignore_ascii_case(SECRET_KEY_REFERENCE) => {
                let reference = KeyReference::read(field.clone());
                if reference.missing().is_empty()
                    && let Some(picked) = pick(field, reference)
                {
                    return Some(picked);
                }
            }
            Type::Map => unread.extend(field.into_members()),
            Type::List => unread.extend(field.into_items().map(|item| ("", item))),
            _ => {}
        }
    }
    None
}
