//! The Nutanix provider's machine and cluster controllers.

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Namespace, Resource, SECRETS, has_finalizer};
use crate::api::{name, text};

const MACHINES: Resource = ("infrastructure.cluster.x-k8s.io/v1beta1", "nutanixmachines");
const CLUSTERS: Resource = ("infrastructure.cluster.x-k8s.io/v1beta1", "nutanixclusters");
const CONFIG_MAPS: Resource = ("v1", "configmaps");

const FINALIZER: &str = "infrastructure.cluster.x-k8s.io/nutanixcluster";
const MACHINE_FINALIZER: &str = "infrastructure.cluster.x-k8s.io/nutanixmachine";
const CREDENTIAL_FINALIZER: &str = "infrastructure.cluster.x-k8s.io/nutanixclustercredential";

/// Reads the credentials Secret, which every reconcile needs before it can delete anything.
fn connect(namespace: &Namespace, cluster: &str) -> Result<Value> {
    let cluster = namespace.get(CLUSTERS, cluster)?.context("stuck: the NutanixCluster has gone")?;
    let secret = text(&cluster["spec"]["prismCentral"]["credentialRef"]["name"]);
    namespace.get(SECRETS, secret)?.context("stuck: the Nutanix credentials have gone")
}

/// Deleting the VM needs the infrastructure cluster and its credentials.
pub(super) fn machines(namespace: &Namespace) -> Result<()> {
    for machine in namespace.terminating(MACHINES)? {
        connect(namespace, text(&machine["metadata"]["labels"]["cluster.x-k8s.io/cluster-name"]))?;
        namespace.release(MACHINES, &machine, MACHINE_FINALIZER)?;
    }
    Ok(())
}

/// Removes the Secret, the trust bundle and its own finalizer, in that order. Once the Secret has gone, no retry works.
pub(super) fn clusters(namespace: &Namespace) -> Result<()> {
    for cluster in namespace.terminating(CLUSTERS)?.iter().filter(|cluster| has_finalizer(cluster, FINALIZER))
    {
        let secret = connect(namespace, name(cluster))?;
        if !namespace.list(MACHINES)?.is_empty() {
            continue;
        }
        let bundle = text(&cluster["spec"]["prismCentral"]["additionalTrustBundle"]["name"]);
        let bundle = namespace.get(CONFIG_MAPS, bundle)?.context("stuck: the trust bundle has gone")?;
        for (resource, object) in [(SECRETS, secret), (CONFIG_MAPS, bundle)] {
            namespace.release(resource, &object, CREDENTIAL_FINALIZER)?;
            namespace.delete(resource, &object)?;
        }
        namespace.release(CLUSTERS, cluster, FINALIZER)?;
    }
    Ok(())
}
