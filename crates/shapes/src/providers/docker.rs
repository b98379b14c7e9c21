//! Cluster API's own providers for tests and quick starts.

use super::{Edits, Provider};
use crate::capi::INFRASTRUCTURE;

pub(super) const PROVIDER: Provider = Provider {
    name: "Docker",
    source: ("kubernetes-sigs/cluster-api", "ae7ff047db"),
    class_templates: &[
        INFRASTRUCTURE.kind("DevClusterTemplate", "devclustertemplates"),
        INFRASTRUCTURE.kind("DevMachineTemplate", "devmachinetemplates"),
        INFRASTRUCTURE.kind("DevMachinePoolTemplate", "devmachinepooltemplates"),
        INFRASTRUCTURE.kind("DockerClusterTemplate", "dockerclustertemplates"),
        INFRASTRUCTURE.kind("DockerMachineTemplate", "dockermachinetemplates"),
        INFRASTRUCTURE.kind("DockerMachinePoolTemplate", "dockermachinepooltemplates"),
    ],
    note: "No object names credentials.",
    ..Provider::BASE
};

pub(super) const EDITS: &[Edits] = &[Edits::infrastructure(
    "DevMachineTemplate DevClusterTemplate DockerMachineTemplate DockerClusterTemplate",
)
.immutable()];
