//! Keeps credentials from being deleted while clusters need them. `shapes::providers` says which kinds name which.

mod key_references;
mod link;
mod search;

use kit::{CONFIG_MAP, ClusterType, Condition, Deleters, Policy, Review, Rule, SECRET, Watch};
use shapes::capi::{CLUSTER_NAMES, GET_CLUSTER};
use shapes::providers::{Role, aws, credential_users, nutanix, vsphere};

pub static POLICY: Policy = Policy {
    name: "credentials-in-use",
    summary: "Refuses to delete a Secret, trust bundle or identity that a cluster, machine or repository still needs.",
    watches,
    reads: || credential_users().map(|user| user.read).chain([GET_CLUSTER, CLUSTER_NAMES]).collect(),
    rules: &[IN_USE, MIRRORED],
    settings: &[aws::CONTROLLER_NAMESPACE, vsphere::CONTROLLER_NAMESPACE],
    conditions,
    deleters: Deleters::ExceptControllers { modelled: &[nutanix::CONTROLLER_ACCOUNT] },
    check,
    ..Policy::BASE
};

const IN_USE: Rule = Rule::deny(
    "credentials-needed",
    "A cluster, control plane, machine, host or repository still needs the Secret, trust bundle or identity.",
);
const MIRRORED: Rule = Rule::warn(
    "credentials-mirrored",
    "A Kubermatic Cluster names the Secret, but its provider's clean-up can do without it.",
);

/// Types of Secret that come and go all day, and never hold a provider's credentials.
const BYSTANDERS: [&str; 3] =
    ["helm.sh/release.v1", "kubernetes.io/service-account-token", "bootstrap.kubernetes.io/token"];

fn watches() -> Vec<Watch> {
    let identities = credential_users().filter(|user| user.role == Role::Identity).map(|user| user.read.kind);
    vec![
        Watch::deletes(&[SECRET]),
        Watch::deletes(&[CONFIG_MAP]).only_in(ClusterType::ClusterApi),
        Watch::deletes(&Vec::from_iter(identities)),
    ]
}

fn conditions() -> Vec<Condition> {
    let types = BYSTANDERS.join("', '");
    let expression =
        format!("request.kind.kind != 'Secret' || !has(oldObject.type) || !(oldObject.type in ['{types}'])");
    vec![Condition { name: "not-a-bystander", expression }]
}

fn check(review: &Review<'_>) {
    let deleted = review.object();
    if !(deleted.is(&SECRET) && BYSTANDERS.contains(&deleted.key("type").text())) {
        search::report_users(review);
    }
}
