//! Two AWS clusters of one name do not share an account and region, where resources are found by that name.

use std::collections::BTreeMap;

use kit::{Fault, Key, Object, Policy, Query, Read, Review, Rule, Watch};
use shapes::capi::{
    self, AWS_CLUSTER, CLUSTER, CLUSTER_NAME_LABEL, LIST_CLUSTERS, MANAGED_BY_ANNOTATION, Reference,
    refers_to,
};

pub static POLICY: Policy = Policy {
    name: "duplicate-cluster-name",
    summary: "Refuses a second AWS cluster of the same name in the same account and region.",
    watches: &[Watch::creates(&[CLUSTER, AWS_CLUSTER])],
    reads: &[LIST_CLUSTERS, AWS_CLUSTERS],
    rules: &[TAKEN, MAY_BE_TAKEN],
    check,
    import: capi::import,
    ..Policy::BASE
};
kit::module!(POLICY);

const AWS_CLUSTERS: Read =
    Read::list(AWS_CLUSTER, &["spec.region", "spec.identityRef", "spec.network.vpc.id"]);

const TAKEN: Rule = Rule::deny(
    "cluster-name-taken",
    "A Cluster in another namespace has the same name, AWS region and identity.",
);
const MAY_BE_TAKEN: Rule =
    Rule::warn("cluster-name-may-be-taken", "The same, but the two have different watch filters or VPCs.");

const INFRASTRUCTURE_REF: &str = "spec.infrastructureRef";

/// A Cluster and its AWSCluster. Either half alone is inert.
struct Pair<'a> {
    cluster: Object<'a>,
    aws: Object<'a>,
}

fn check(review: &Review<'_>) {
    let Some(new) = completed_pair(review) else { return };
    let region = new.aws.at("spec.region").text();
    let namesakes = review.list(Query::all(&LIST_CLUSTERS).having(Key::NAME, new.cluster.name())).found();
    let mut namesakes = namesakes
        .into_iter()
        .flatten()
        .filter(|other| other.namespace() != new.cluster.namespace())
        .peekable();
    if region.is_empty() || namesakes.peek().is_none() {
        return;
    }
    let in_region = review.list(Query::all(&AWS_CLUSTERS).having(Key::Field("spec.region"), region)).found();
    let mut by_name = BTreeMap::new();
    by_name.extend(in_region.into_iter().flatten().map(|aws| ((aws.namespace(), aws.name()), aws)));
    for cluster in namesakes {
        let aws = aws_name(&cluster).and_then(|name| by_name.get(&(cluster.namespace(), name)));
        if let Some(fault) = aws.and_then(|&aws| clash(review, &new, &Pair { cluster, aws })) {
            review.report(fault);
        }
    }
}

fn completed_pair<'a>(review: &Review<'a>) -> Option<Pair<'a>> {
    let object = review.object();
    let namespace = object.namespace();
    if object.is(&CLUSTER) {
        return Some(Pair {
            cluster: object,
            aws: review.get(&AWS_CLUSTERS, namespace, aws_name(&object)?).found()?,
        });
    }
    let names_it = |cluster: &Object<'a>| refers_to(cluster.at(INFRASTRUCTURE_REF), &object);
    let naming = Query::all(&LIST_CLUSTERS)
        .in_namespace(namespace)
        .having(Key::Reference(INFRASTRUCTURE_REF), object.name());
    let listed = review.list(naming).found()?.into_iter().find(names_it);
    // A Cluster applied a moment ago may not be listed yet, and topology sets its reference only afterwards.
    let cluster = listed.or_else(|| {
        let label = object.label(CLUSTER_NAME_LABEL);
        let likely = review.get(&LIST_CLUSTERS, namespace, label.unwrap_or(object.name())).found();
        likely.filter(|cluster| names_it(cluster) || label.is_some() && cluster.at("spec.topology").is_set())
    })?;
    Some(Pair { cluster, aws: object })
}

fn aws_name<'a>(cluster: &Object<'a>) -> Option<&'a str> {
    Reference::read(cluster.at(INFRASTRUCTURE_REF))
        .filter(|reference| reference.is(&AWS_CLUSTER))
        .map(|reference| reference.name)
}

fn clash<'a>(review: &Review<'a>, new: &Pair<'a>, other: &Pair<'a>) -> Option<Fault> {
    let own_vpc = !new.vpc().is_empty() && new.vpc() != other.vpc();
    if new.identity() != other.identity() || new.is_exempt() || other.is_exempt() {
        return None;
    }
    let at = if review.object().is(&CLUSTER) { "metadata.name" } else { "spec.region" };
    let problem = format!("{} has the same name, AWS region and identity", other.cluster);
    Some(if own_vpc || new.watch_filters() != other.watch_filters() {
        let problem = format!(
            "{problem}; if the account is the same too, load balancer names and address tags collide"
        );
        MAY_BE_TAKEN.fault(at, problem, "Give the Cluster another name to be safe.")
    } else {
        TAKEN.fault(
            at,
            format!("{problem}, so this cluster would take over its VPC"),
            "Give the Cluster another name.",
        )
    })
}

impl<'a> Pair<'a> {
    fn identity(&self) -> [&'a str; 2] {
        match self.aws.at("spec.identityRef") {
            given if given.is_set() => ["kind", "name"].map(|key| given.key(key).text()),
            _ => ["AWSClusterControllerIdentity", "default"],
        }
    }

    fn vpc(&self) -> &'a str {
        self.aws.at("spec.network.vpc.id").text()
    }

    /// Different ones mean two providers, and so perhaps two accounts.
    fn watch_filters(&self) -> [Option<&'a str>; 2] {
        [self.cluster, self.aws].map(|half| half.label("cluster.x-k8s.io/watch-filter"))
    }

    /// The provider makes nothing for infrastructure that something else manages.
    fn is_exempt(&self) -> bool {
        self.aws.annotation(MANAGED_BY_ANNOTATION).is_some()
            || [self.cluster, self.aws].iter().any(|half| half.is_finished() || half.is_malformed())
    }
}
