//! Keeps the Secrets that a running cluster needs for new machines from being deleted.

mod bootstrap;
mod keys;

use kit::{ClusterType, Condition, Deleters, FailsClosed, Policy, Review, Rule, SECRET, Watch};
use shapes::capi::{CLUSTER_NAME_LABEL, CLUSTER_STATE, MACHINE_DEPLOYMENTS};

pub static POLICY: Policy = Policy {
    name: "cluster-secrets",
    summary: "Refuses to delete a running cluster's certificate authorities or service account keys.",
    watches: || vec![Watch::deletes(&[SECRET]).only_in(ClusterType::ClusterApi)],
    reads: || vec![CLUSTER_STATE, bootstrap::CONTROL_PLANES, bootstrap::TEMPLATES, MACHINE_DEPLOYMENTS],
    rules: &[KEYS_NEEDED, BOOTSTRAP_NEEDS_IT],
    conditions,
    deleters: Deleters::EXCEPT_CONTROLLERS,
    fails_closed: Some(FailsClosed { rules: &[KEYS_NEEDED], condition: is_named_like_a_key }),
    check,
    ..Policy::BASE
};

const KEYS_NEEDED: Rule = Rule::deny(
    "cluster-keys-needed",
    "The Secret holds a certificate authority or the service account keys of a Cluster that is initialized and not being deleted.",
);
const BOOTSTRAP_NEEDS_IT: Rule = Rule::warn(
    "bootstrap-secret-needed",
    "The kubeadm configuration of a control plane or a MachineDeployment takes a file or a password from the Secret.",
);

/// Any Secret may hold a bootstrap file, but that warning is not worth two lists at every deletion. So besides keys,
/// only Secrets with a Cluster API label are sent. Secrets of Cluster API's own type, which holds each Machine's
/// bootstrap data, are not.
fn conditions() -> Vec<Condition> {
    let suffixes = keys::suffixes().join("', '");
    let expression = format!(
        "request.kind.kind != 'Secret' || ['{suffixes}'].exists(suffix, oldObject.metadata.name.endsWith(suffix)) \
         || has(oldObject.metadata.labels) \
         && oldObject.metadata.labels.exists(key, key.contains('cluster.x-k8s.io/')) \
         && !(has(oldObject.type) && oldObject.type == 'cluster.x-k8s.io/secret')"
    );
    vec![Condition { name: "not-an-ordinary-secret", expression }]
}

fn is_named_like_a_key() -> String {
    let (suffixes, labels) = (keys::suffixes().join("', '"), "oldObject.metadata.labels");
    format!(
        "has({labels}) && '{CLUSTER_NAME_LABEL}' in {labels} \
         && ['{suffixes}'].exists(suffix, oldObject.metadata.name == {labels}['{CLUSTER_NAME_LABEL}'] + suffix)"
    )
}

fn check(review: &Review<'_>) {
    if !keys::check(review) {
        bootstrap::check(review);
    }
}
