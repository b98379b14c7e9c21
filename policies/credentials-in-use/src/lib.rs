//! Credentials outlive the clusters that need them.

mod providers;
mod search;
mod table;

use kit::{CONFIG_MAP, Condition, Place, Policy, Rule, SECRET, Setting, SettingType, TextFormat, Watch};

pub static POLICY: Policy = Policy {
    name: "credentials-in-use",
    summary: "Refuses to delete a Secret, trust bundle or identity that a cluster, machine or repository still needs.",
    watches: &[
        Watch::deletes(&[SECRET]),
        Watch::deletes(&[CONFIG_MAP]).only_in(Place::ClusterApi),
        Watch::deletes(&table::IDENTITIES),
    ],
    reads: &table::READS,
    rules: &[IN_USE, MIRRORED],
    settings: &[AWS_NAMESPACE, VSPHERE_NAMESPACE],
    conditions: &[Condition {
        name: "not-a-bystander",
        expression: "request.kind.kind != 'Secret' || !has(oldObject.type) || !(oldObject.type in \
                     ['helm.sh/release.v1', 'kubernetes.io/service-account-token', 'bootstrap.kubernetes.io/token'])",
    }],
    check: search::check,
    ..Policy::BASE
};
kit::module!(POLICY);

const IN_USE: Rule = Rule::deny(
    "credentials-needed",
    "A cluster, control plane, machine, host or repository still needs the object.",
);
const MIRRORED: Rule = Rule::warn(
    "credentials-mirrored",
    "A Kubermatic Cluster names the Secret, but its provider's clean-up can do without it.",
);

const AWS_NAMESPACE: Setting = Setting {
    name: "awsControllerNamespace",
    about: "Where the AWS provider runs, and so where the Secrets of its static identities are.",
    value: SettingType::Text { default: "capa-system", format: TextFormat::NAMESPACE },
};
const VSPHERE_NAMESPACE: Setting = Setting {
    name: "vsphereControllerNamespace",
    about: "Where the vSphere provider runs, and so where the Secrets of its identities are.",
    value: SettingType::Text { default: "capv-system", format: TextFormat::NAMESPACE },
};
