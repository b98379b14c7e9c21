//! KubeVirt, whose credentials are the kubeconfig of the cluster that runs the VMs.

use kit::Group;

use super::Namespace::AtOrOwn;
use super::Role::{ClusterPart, Machine};
use super::{CredentialReference, CredentialUser, Edits, Provider};
use crate::capi::INFRASTRUCTURE;

const GROUP: Group = INFRASTRUCTURE.in_versions(&["v1alpha1"]);

pub(super) const PROVIDER: Provider = Provider {
    name: "KubeVirt",
    source: ("kubernetes-sigs/cluster-api-provider-kubevirt", "0eadfed"),
    credential_users: &[
        CredentialUser::new(
            ClusterPart,
            GROUP.kind("KubevirtCluster", "kubevirtclusters"),
            FIELDS,
            TO_SECRET,
        ),
        CredentialUser::new(Machine, GROUP.kind("KubevirtMachine", "kubevirtmachines"), FIELDS, TO_SECRET),
    ],
    class_templates: &[
        GROUP.kind("KubevirtClusterTemplate", "kubevirtclustertemplates"),
        GROUP.kind("KubevirtMachineTemplate", "kubevirtmachinetemplates"),
    ],
    note: "A Secret in another namespace that only a Cluster's machines name.",
    ..Provider::BASE
};

const FIELDS: &[&str] = &["spec.infraClusterSecretRef"];
const TO_SECRET: &[CredentialReference] = &[CredentialReference::secret("spec.infraClusterSecretRef.name")
    .within(AtOrOwn("spec.infraClusterSecretRef.namespace"))];

pub(super) const EDITS: &[Edits] =
    &[Edits::infrastructure("KubevirtMachineTemplate KubevirtClusterTemplate").immutable()];
