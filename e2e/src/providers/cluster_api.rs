//! Cluster API's core and kubeadm controllers, for a namespace with one Cluster in it.

use anyhow::Result;
use serde_json::Value;

use super::{Namespace, Resource, nutanix};
use crate::api::{items, text};

const CLUSTERS: Resource = ("cluster.x-k8s.io/v1beta2", "clusters");
const DEPLOYMENTS: Resource = ("cluster.x-k8s.io/v1beta2", "machinedeployments");
const SETS: Resource = ("cluster.x-k8s.io/v1beta2", "machinesets");
pub(super) const MACHINES: Resource = ("cluster.x-k8s.io/v1beta2", "machines");
const CONTROL_PLANES: Resource = ("controlplane.cluster.x-k8s.io/v1beta2", "kubeadmcontrolplanes");

/// Every controller stops on a paused Cluster before it looks at deletion.
pub(super) fn active(namespace: &Namespace, resource: Resource) -> Result<Vec<Value>> {
    let terminating = namespace.terminating(resource)?;
    let is_paused = |cluster: &Value| cluster["spec"]["paused"] == true;
    Ok(if terminating.is_empty() || namespace.list(CLUSTERS)?.iter().any(is_paused) {
        Vec::new()
    } else {
        terminating
    })
}

/// Workers, then the control plane, then the infrastructure, each when the one before has gone.
pub(super) fn clusters(namespace: &Namespace) -> Result<()> {
    for cluster in active(namespace, CLUSTERS)? {
        for deployment in namespace.list(DEPLOYMENTS)? {
            namespace.delete(DEPLOYMENTS, &deployment)?;
        }
        if has_workers(namespace)? {
            continue;
        }
        let part = |resource, field: &str| namespace.get(resource, text(&cluster["spec"][field]["name"]));
        if let Some(control_plane) = part(CONTROL_PLANES, "controlPlaneRef")? {
            namespace.delete(CONTROL_PLANES, &control_plane)?;
        } else if let Some(infrastructure) = part(nutanix::CLUSTERS, "infrastructureRef")? {
            namespace.delete(nutanix::CLUSTERS, &infrastructure)?;
        } else {
            namespace.release(CLUSTERS, &cluster, "cluster.cluster.x-k8s.io")?;
        }
    }
    Ok(())
}

/// Each deletes what it owns and waits for that. The control plane first waits for the workers.
pub(super) fn pools(namespace: &Namespace) -> Result<()> {
    for (owners, owned, finalizer) in [
        (DEPLOYMENTS, SETS, "cluster.x-k8s.io/machinedeployment"),
        (SETS, MACHINES, "cluster.x-k8s.io/machineset"),
        (CONTROL_PLANES, MACHINES, "kubeadm.controlplane.cluster.x-k8s.io"),
    ] {
        for owner in active(namespace, owners)? {
            if owners == CONTROL_PLANES && has_workers(namespace)? {
                continue;
            }
            let is_owner = |reference: &Value| reference["uid"] == owner["metadata"]["uid"];
            let mut children = namespace.list(owned)?;
            children.retain(|child| items(&child["metadata"]["ownerReferences"]).iter().any(is_owner));
            children.iter().try_for_each(|child| namespace.delete(owned, child))?;
            if children.is_empty() {
                namespace.release(owners, &owner, finalizer)?;
            }
        }
    }
    Ok(())
}

/// Deleting the VM takes the infrastructure cluster and its credentials.
pub(super) fn machines(namespace: &Namespace) -> Result<()> {
    for machine in active(namespace, MACHINES)? {
        nutanix::connect(namespace, text(&machine["spec"]["clusterName"]))?;
        namespace.release(MACHINES, &machine, "machine.cluster.x-k8s.io")?;
    }
    Ok(())
}

fn has_workers(namespace: &Namespace) -> Result<bool> {
    let is_worker =
        |machine: &Value| machine["metadata"]["labels"]["cluster.x-k8s.io/control-plane"].is_null();
    Ok(!namespace.list(DEPLOYMENTS)?.is_empty() || namespace.list(MACHINES)?.iter().any(is_worker))
}
