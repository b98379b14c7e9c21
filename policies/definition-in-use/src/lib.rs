//! Keeps CRDs and their providers from being deleted while clusters are made of their kinds.

mod definition;
mod holder;
mod provider;
mod referrers;

use kit::{ClusterType, Condition, DEFINITION, FailsClosed, NAMESPACE, Object, Policy, Review, Rule, Watch};
use shapes::capi::operator::{self, PROVIDER_KINDS, PROVIDER_LABEL};
use shapes::holders;

pub static POLICY: Policy = Policy {
    name: "definition-in-use",
    summary: "Refuses to delete a CustomResourceDefinition under live clusters, and warns when their provider is removed.",
    watches: || {
        vec![
            Watch::deletes(&[DEFINITION]),
            Watch::deletes(&[NAMESPACE]).only_in(ClusterType::ClusterApi),
            Watch::deletes(&PROVIDER_KINDS.map(|(kind, _)| kind)),
        ]
    },
    reads: || {
        let providers = PROVIDER_KINDS.map(|(kind, _)| definition::names(kind));
        [
            &definition::VITAL[..],
            &providers,
            &[referrers::NEARBY_MACHINES, provider::LABELLED_DEFINITIONS],
            &holders::reads(),
        ]
        .concat()
    },
    rules: &[HOLDS_OBJECTS, STILL_NAMED, HOLDS_PROVIDER, HOLDS_OWNER, PROVIDER_NEEDED],
    conditions: || {
        let is_labelled =
            format!("has(oldObject.metadata.labels) && '{PROVIDER_LABEL}' in oldObject.metadata.labels");
        let expression = format!("request.kind.kind != 'Namespace' || {is_labelled}");
        vec![Condition { name: "not-an-ordinary-namespace", expression }]
    },
    fails_closed: Some(FailsClosed {
        rules: &[HOLDS_OBJECTS, STILL_NAMED, HOLDS_PROVIDER],
        condition: defines_a_guarded_kind,
    }),
    warms_up: false,
    check,
    ..Policy::BASE
};

const HOLDS_OBJECTS: Rule = Rule::deny(
    "definition-holds-objects",
    "Clusters, machines, Seeds, Tenants or GitRepos of the CRD's kind exist, and would be deleted with it.",
);
const STILL_NAMED: Rule = Rule::deny(
    "kind-still-named",
    "A Cluster, Machine, MachinePool or MachineDeployment names an object of the CRD's kind.",
);
const HOLDS_PROVIDER: Rule = Rule::deny(
    "definition-holds-provider",
    "Deleting the CRD would have Cluster API's operator uninstall a provider while a Cluster exists.",
);
const HOLDS_OWNER: Rule = Rule::deny(
    "definition-holds-owner",
    "The CRD's objects, such as HelmReleases or Applications, would be deleted with it and take a running Cluster along.",
);
const PROVIDER_NEEDED: Rule = Rule::warn(
    "provider-needed",
    "A Cluster API provider, or its namespace, is deleted while clusters need its controller.",
);

fn defines_a_guarded_kind() -> String {
    let groups = "['.cluster.x-k8s.io', '.cluster.k8s.io', '.kubermatic.k8c.io', '.syn.tools']";
    format!(
        "request.kind.kind == '{}' && {groups}.exists(group, oldObject.metadata.name.endsWith(group))",
        DEFINITION.name
    )
}

fn check(review: &Review<'_>) {
    let deleted = review.object();
    if deleted.is(&DEFINITION) {
        definition::check(review);
    } else if let Some(label) = operator::label_of(&deleted) {
        provider::check(review, &label);
    } else if let Some(label) = deleted.label(PROVIDER_LABEL) {
        provider::check(review, label);
    }
}

/// Says what to do about the object that blocks the deletion.
fn remedy(blocker: &Object<'_>) -> &'static str {
    match blocker.is_terminating() {
        true => "Try again when that has gone.",
        false => {
            "Delete the clusters first and wait until they have gone, or move them. To upgrade, update this in place."
        }
    }
}
