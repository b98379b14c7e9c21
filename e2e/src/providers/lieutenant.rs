//! Lieutenant's operator.

use anyhow::{Context, Result};

use super::{Namespace, Resource, SECRETS};
use crate::api::text;

const CLUSTERS: Resource = ("syn.tools/v1alpha1", "clusters");
const TENANTS: Resource = ("syn.tools/v1alpha1", "tenants");
const REPOSITORIES: Resource = ("syn.tools/v1alpha1", "gitrepos");

const FINALIZER: &str = "cluster.lieutenant.syn.tools";

/// The operator renders a Cluster from its Tenant's template even while deleting it.
pub(super) fn clusters(namespace: &Namespace) -> Result<()> {
    for cluster in namespace.terminating(CLUSTERS)? {
        let tenant = text(&cluster["spec"]["tenantRef"]["name"]);
        namespace.get(TENANTS, tenant)?.context("stuck: the Tenant has gone")?;
        namespace.release(CLUSTERS, &cluster, FINALIZER)?;
    }
    Ok(())
}

/// Deleting the remote repository needs the Git server's token.
pub(super) fn repositories(namespace: &Namespace) -> Result<()> {
    for repository in namespace.terminating(REPOSITORIES)? {
        let secret = text(&repository["spec"]["apiSecretRef"]["name"]);
        namespace.get(SECRETS, secret)?.context("stuck: the Git server's token has gone")?;
        namespace.release(REPOSITORIES, &repository, FINALIZER)?;
    }
    Ok(())
}
