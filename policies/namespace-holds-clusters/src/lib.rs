//! Keeps a namespace from being deleted while Clusters are in it.

mod kubermatic;
mod lieutenant;

use std::collections::BTreeSet;

use kit::{Fault, NAMESPACE, Object, Policy, Query, Read, Review, Rule, Watch};
use shapes::capi::CLUSTER_NAMES;
use shapes::rancher::{self, FLEET_WORKSPACE, MANAGED_ANNOTATION};

pub static POLICY: Policy = Policy {
    name: "namespace-holds-clusters",
    summary: "Refuses to delete a namespace or a FleetWorkspace that still holds clusters or protected Lieutenant objects.",
    watches: || vec![Watch::deletes(&[NAMESPACE, FLEET_WORKSPACE])],
    reads: || [&[CLUSTER_NAMES, RANCHER_CLUSTERS, kubermatic::CLUSTERS], &lieutenant::READS[..]].concat(),
    rules: &[CLUSTER_INSIDE, KUBERMATIC_CONTROL_PLANE, PROTECTED_INSIDE],
    check,
    ..Policy::BASE
};

const RANCHER_CLUSTERS: Read = Read::list_all(rancher::CLUSTER, Read::METADATA);

const CLUSTER_INSIDE: Rule = Rule::deny(
    "cluster-in-namespace",
    "A Cluster of Cluster API, Rancher or Lieutenant is in the namespace being deleted, whether live, paused or terminating.",
);
const KUBERMATIC_CONTROL_PLANE: Rule = Rule::deny(
    "kubermatic-control-plane",
    "The control plane of a live Kubermatic Cluster runs in the namespace being deleted.",
);
const PROTECTED_INSIDE: Rule = Rule::deny(
    "protected-in-namespace",
    "A live Lieutenant Cluster, Tenant or GitRepo in the namespace being deleted has `syn.tools/protected-delete`.",
);

/// The namespace that the request deletes, by itself or through its FleetWorkspace.
struct Doomed<'r, 'a> {
    review: &'r Review<'a>,
    name: &'a str,
    is_workspace: bool,
}

fn check(review: &Review<'_>) {
    let deleted = review.object();
    let is_workspace = deleted.is(&FLEET_WORKSPACE);
    if is_workspace && !rancher::owns_its_namespace(&deleted) {
        return;
    }
    let namespace = Doomed { review, name: deleted.name(), is_workspace };
    check_clusters(&namespace);
    kubermatic::check(&namespace);
    lieutenant::check(&namespace);
}

fn check_clusters(namespace: &Doomed<'_, '_>) {
    let of_rancher = namespace.contents(&RANCHER_CLUSTERS, |cluster| !rancher::is_local(cluster));
    for cluster in &of_rancher {
        namespace.report_cluster(cluster, "Rancher would remove that cluster and any machines that it made");
    }
    // Rancher makes a Cluster API Cluster of the same name, and deletes that itself.
    let mut reported = BTreeSet::new();
    reported.extend(of_rancher.iter().map(Object::name));
    for cluster in
        namespace.contents(&CLUSTER_NAMES, |it| !reported.contains(it.name()) && !rancher::is_local(it))
    {
        namespace.report_cluster(&cluster, "would lose the Secrets that its teardown needs");
    }
}

impl<'a> Doomed<'_, 'a> {
    fn contents(&self, read: &Read, blocks: impl Fn(&Object<'a>) -> bool) -> Vec<Object<'a>> {
        let blocks: &dyn Fn(&Object<'a>) -> bool = &blocks;
        self.review.blockers_where(Query::all(read).in_namespace(self.name), blocks)
    }

    /// How a message refers to the namespace.
    fn title(&self) -> &'static str {
        if self.is_workspace {
            "the namespace that Rancher deletes with this workspace"
        } else {
            "this namespace"
        }
    }

    fn report_cluster(&self, cluster: &Object<'_>, harm: &str) {
        let problem = format!("{cluster} is in {}, and {harm}", self.title());
        let remedy = match cluster.is_terminating() {
            true => "Try again when the Cluster has gone.",
            false => "Delete the Cluster first, and wait until it has gone.",
        };
        self.report(CLUSTER_INSIDE.fault("", problem, remedy).blocked_by(cluster));
    }

    fn report(&self, mut fault: Fault) {
        if self.is_workspace {
            fault =
                fault.rests_on_own(self.review.object().at("metadata.annotations").key(MANAGED_ANNOTATION));
        }
        self.review.report(fault);
    }
}
