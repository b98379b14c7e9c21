//! A Kubermatic Cluster is cluster-scoped, but its control plane runs in a namespace.

use kit::{Key, Object, Query, Read};
use shapes::clusters::CONTROL_PLANE_NAMESPACE;
use shapes::kubermatic::CLUSTER;

use crate::{Doomed, KUBERMATIC_CONTROL_PLANE};

pub const CLUSTERS: Read = Read::list_all(CLUSTER, &[CONTROL_PLANE_NAMESPACE]);

pub fn check(namespace: &Doomed<'_, '_>) {
    let review = namespace.review;
    // Kubermatic deletes the namespace itself while the Cluster is terminating.
    let is_live = |cluster: &Object<'_>| !cluster.is_terminating();
    let naming_it = Query::all(&CLUSTERS).having(Key::Field(CONTROL_PLANE_NAMESPACE), namespace.name);
    for cluster in review.blockers_where(naming_it, is_live).into_iter().chain(manifest_for(namespace)) {
        let problem = format!(
            "the control plane of Kubermatic's {cluster} runs in {}, and its etcd and keys would be lost",
            namespace.title()
        );
        let remedy = "Delete the Cluster instead; Kubermatic then deletes the namespace.";
        namespace.report(KUBERMATIC_CONTROL_PLANE.fault("", problem, remedy).blocked_by(&cluster));
    }
}

/// A manifest has no status, so its namespace is taken to have the name that Kubermatic gives it.
fn manifest_for<'a>(namespace: &Doomed<'_, 'a>) -> Option<Object<'a>> {
    if namespace.review.is_at_admission() {
        return None;
    }
    let cluster = namespace.review.get(&CLUSTERS, "", namespace.name.strip_prefix("cluster-")?).found()?;
    let is_manifest = cluster.uid().is_empty() && !cluster.at(CONTROL_PLANE_NAMESPACE).is_set();
    (is_manifest && !cluster.is_terminating()).then_some(cluster)
}
