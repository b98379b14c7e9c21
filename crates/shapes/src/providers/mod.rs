//! What must be read of each provider, in one file for each. Watches, look-ups, RBAC and the tables in
//! this crate's README follow from these. What Cluster API's contract says of every provider needs no file.

pub mod aws;
mod azure;
mod core;
mod digitalocean;
mod docker;
pub mod gcp;
pub mod hetzner;
mod ibmcloud;
mod k0s;
mod k3s;
mod kamaji;
pub mod kubeadm;
mod kubermatic;
mod kubevirt;
mod lieutenant;
mod linode;
mod metal3;
pub mod nutanix;
mod oci;
mod openstack;
mod proxmox;
mod rancher;
pub mod rke2;
pub mod talos;
mod tinkerbell;
pub mod vsphere;

mod control_plane;
mod credentials;
mod edits;

pub use control_plane::ControlPlane;
pub(crate) use control_plane::first_named;
pub use credentials::{CredentialReference, CredentialUser, Name, Named, Namespace, Role};
pub use edits::{EVERYTHING, Edits};
use kit::Kind;

pub static PROVIDERS: &[Provider] = &[
    aws::PROVIDER,
    azure::PROVIDER,
    digitalocean::PROVIDER,
    docker::PROVIDER,
    gcp::PROVIDER,
    hetzner::PROVIDER,
    ibmcloud::PROVIDER,
    k0s::PROVIDER,
    k3s::PROVIDER,
    kamaji::PROVIDER,
    kubeadm::PROVIDER,
    kubermatic::PROVIDER,
    kubevirt::PROVIDER,
    lieutenant::PROVIDER,
    linode::PROVIDER,
    metal3::PROVIDER,
    nutanix::PROVIDER,
    oci::PROVIDER,
    openstack::PROVIDER,
    proxmox::PROVIDER,
    rancher::PROVIDER,
    rke2::PROVIDER,
    talos::PROVIDER,
    tinkerbell::PROVIDER,
    vsphere::PROVIDER,
];

/// These are kept apart from [`PROVIDERS`], so that they are not linked into any module.
static EDITS: &[&[Edits]] = &[
    aws::EDITS,
    azure::EDITS,
    core::EDITS,
    digitalocean::EDITS,
    docker::EDITS,
    gcp::EDITS,
    hetzner::EDITS,
    ibmcloud::EDITS,
    k0s::EDITS,
    k3s::EDITS,
    kamaji::EDITS,
    kubeadm::EDITS,
    kubevirt::EDITS,
    linode::EDITS,
    metal3::EDITS,
    nutanix::EDITS,
    oci::EDITS,
    openstack::EDITS,
    proxmox::EDITS,
    rke2::EDITS,
    talos::EDITS,
    tinkerbell::EDITS,
    vsphere::EDITS,
];

pub fn edits() -> impl Iterator<Item = &'static Edits> {
    EDITS.iter().copied().flatten()
}

pub fn edits_of(api_version: &str, kind: &str) -> Option<&'static Edits> {
    let (group, version) = kit::split_api_version(api_version);
    edits().find(|it| {
        it.group == group
            && ["", version].contains(&it.version)
            && it.kinds.split_whitespace().any(|it| it == kind)
    })
}

pub fn control_planes() -> impl Iterator<Item = &'static ControlPlane> {
    PROVIDERS.iter().flat_map(|provider| provider.control_planes)
}

pub fn credential_users() -> impl Iterator<Item = &'static CredentialUser> {
    PROVIDERS.iter().flat_map(|provider| provider.credential_users)
}

pub fn credential_user_of(group: &str, kind: &str) -> Option<&'static CredentialUser> {
    credential_users().find(|user| user.read.kind.is(group, kind))
}

pub struct Provider {
    pub name: &'static str,
    /// The repository on GitHub, and the commit of it that was read.
    pub source: (&'static str, &'static str),
    /// The control plane kinds that name a machine template.
    pub control_planes: &'static [ControlPlane],
    /// The kinds that name credentials.
    pub credential_users: &'static [CredentialUser],
    /// Control planes that have to be deleted before their Cluster's last MachinePool can go.
    pub deleted_before_pools: &'static [Kind],
    /// The templates in which the paths of a ClusterClass's patches are checked.
    pub class_templates: &'static [Kind],
    /// What is not covered, for the docs.
    pub note: &'static str,
}

impl Provider {
    const BASE: Self = Self {
        name: "",
        source: ("", ""),
        control_planes: &[],
        credential_users: &[],
        deleted_before_pools: &[],
        class_templates: &[],
        note: "",
    };
}
