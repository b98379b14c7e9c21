//! Keeps a ClusterResourceSetBinding linked to its Cluster.

use kit::json::Type;
use kit::{Answer, Edit, Fault, Object, Operation, Policy, Review, Rule, Watch, split_api_version};
use serde_json::json;
use shapes::capi::{ADDONS, CLUSTER, GET_CLUSTER};

pub static POLICY: Policy = Policy {
    name: "crs-binding-owner",
    summary: "Links a restored ClusterResourceSetBinding to its Cluster again, and refuses one that has none.",
    watches: || {
        vec![Watch::writes(&[ADDONS.kind("ClusterResourceSetBinding", "clusterresourcesetbindings")])]
    },
    reads: || vec![GET_CLUSTER],
    rules: &[RELINKED, UNLINKED, STILL_UNLINKED, CLUSTER_MISSING],
    mutating: true,
    check,
    ..Policy::BASE
};

const RELINKED: Rule = Rule::warn(
    "binding-relinked",
    "A ClusterResourceSetBinding has no link to its Cluster, and is repaired because a Cluster of its name exists.",
)
.repeating();
const UNLINKED: Rule = Rule::deny(
    "unlinked-binding",
    "A ClusterResourceSetBinding has no link to a Cluster, and none can be found for it, even in a restore.",
)
.even_on_import();
const STILL_UNLINKED: Rule = Rule::warn(
    "binding-still-unlinked",
    "An update leaves a binding unlinked, and no Cluster can be found for it.",
)
.repeating();
const CLUSTER_MISSING: Rule =
    Rule::warn("binding-cluster-missing", "A new binding is linked to a Cluster that does not exist.");

const OWNERS: &str = "metadata.ownerReferences";
const CLUSTER_NAME: &str = "spec.clusterName";

fn check(review: &Review<'_>) {
    let binding = review.object();
    let namespace = binding.namespace();
    if let Some((path, name)) = link(&binding) {
        if review.operation() == Operation::Create && review.get(&GET_CLUSTER, namespace, name).is_absent() {
            let cluster = CLUSTER.describe(namespace, name);
            let problem = format!("{cluster} does not exist, so the controller will delete this binding");
            review.report(
                CLUSTER_MISSING
                    .fault(path, problem, "Create or restore Clusters before their bindings.")
                    .rests_on_absence_of(CLUSTER.id(namespace, name)),
            );
        }
        return;
    }
    if binding.is_malformed() {
        return;
    }
    let whereabouts = match review.get(&GET_CLUSTER, namespace, binding.name()) {
        Answer::Found(cluster) => return review.report(relink(&binding, &cluster)),
        Answer::Absent => "does not exist",
        Answer::Unavailable | Answer::Failed(_) => "cannot be looked up",
    };
    let was_unlinked = review.previous().is_some_and(|previous| link(&previous).is_none());
    let cluster = CLUSTER.describe(namespace, binding.name());
    review.report(if was_unlinked { &STILL_UNLINKED } else { &UNLINKED }.fault(
        OWNERS,
        format!("nothing links this binding to a Cluster, and {cluster} {whereabouts}; Cluster API crashes or stalls on that"),
        "Restore the Cluster first and the binding after it, as a second restore does, or delete the binding.",
    ).rests_on_absence_of(CLUSTER.id(namespace, binding.name())));
}

/// The field that links the binding, and the Cluster that it names.
fn link<'a>(binding: &Object<'a>) -> Option<(&'static str, &'a str)> {
    let named = Some(binding.at(CLUSTER_NAME).text()).filter(|name| !name.is_empty());
    named.map(|name| (CLUSTER_NAME, name)).or_else(|| {
        binding.at(OWNERS).expect(Type::List);
        binding.owner(&CLUSTER).map(|owner| (OWNERS, owner.name()))
    })
}

/// Cluster API moved the link from the owner reference to a field during v1beta1, so that version gets both.
fn relink(binding: &Object<'_>, cluster: &Object<'_>) -> Fault {
    let owner = json!({
        "apiVersion": cluster.api_version(), "kind": CLUSTER.name, "name": cluster.name(), "uid": cluster.uid(),
    });
    let owner = Edit::Append { path: OWNERS, value: owner };
    let field = Edit::Set { path: CLUSTER_NAME, value: cluster.name().into() };
    let (path, edits) = match split_api_version(binding.api_version()).1 {
        "v1alpha3" | "v1alpha4" => (OWNERS, vec![owner]),
        "v1beta1" => (OWNERS, vec![owner, field]),
        _ => (CLUSTER_NAME, vec![field]),
    };
    let problem = format!("nothing links this binding to {cluster}");
    RELINKED.fault(path, problem, "Admission in protect mode puts the link back.").repaired_by(edits)
}
