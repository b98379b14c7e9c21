//! Keeps two AWS clusters of the same name out of one account and region, where the provider finds resources by name.

use kit::text::quoted;
use kit::{DerivedKey, Fault, Key, Object, Policy, Query, Read, Review, Rule, Watch};
use shapes::capi::{
    ALL_CLUSTERS, CLUSTER, CLUSTER_NAME_LABEL, CLUSTERS, MANAGED_BY_ANNOTATION, Reference, refers_to,
};
use shapes::providers::aws::CLUSTER as AWS_CLUSTER;

pub static POLICY: Policy = Policy {
    name: "duplicate-cluster-name",
    summary: "Refuses a second AWS cluster of the same name in the same account and region.",
    watches: || vec![Watch::creates(&[CLUSTER, AWS_CLUSTER])],
    reads: || vec![CLUSTERS, ALL_CLUSTERS, AWS_CLUSTERS],
    rules: &[TAKEN, MAY_BE_TAKEN],
    check,
    ..Policy::BASE
};

const AWS_CLUSTERS: Read = Read::list_all(AWS_CLUSTER, &[REGION, IDENTITY, VPC, VPC_TAGS]);

const TAKEN: Rule = Rule::deny(
    "cluster-name-taken",
    "A Cluster in another namespace has the same name, AWS region and identity.",
);
const MAY_BE_TAKEN: Rule = Rule::warn(
    "cluster-name-may-be-taken",
    "A Cluster in another namespace has the same name, AWS region and identity, but another watch filter or VPC.",
);

const INFRASTRUCTURE_REF: &str = "spec.infrastructureRef";
const IDENTITY: &str = "spec.identityRef";
const REGION: &str = "spec.region";
const VPC: &str = "spec.network.vpc.id";
const VPC_TAGS: &str = "spec.network.vpc.tags";
const WATCH_FILTER: &str = "cluster.x-k8s.io/watch-filter";
const DEFAULT_IDENTITY: &str = "default";
const IDENTITY_NAME: Key = Key::Derived(&DerivedKey {
    name: "identity",
    values: |aws| match aws.at(IDENTITY) {
        unset if unset.is_null() => vec![DEFAULT_IDENTITY],
        given => vec![given.text_at("name")],
    },
});

/// A Cluster and its AWSCluster. Neither creates anything without the other.
struct Pair<'a> {
    cluster: Object<'a>,
    aws: Object<'a>,
}

fn check(review: &Review<'_>) {
    let Some(new) = completed_pair(review).filter(|new| !new.region().is_empty()) else { return };
    let aws_clusters = Query::all(&AWS_CLUSTERS).having(Key::Field(REGION), new.region());
    let in_account = aws_clusters.also_having(IDENTITY_NAME, new.identity()[1]);
    let Some(first) = rivals(review, &new, in_account).next() else { return };
    let in_reach =
        if new.vpc().is_empty() { in_account } else { aws_clusters.also_having(Key::Field(VPC), new.vpc()) };
    let taken = rivals(review, &new, in_reach).find(|other| new.would_take_over(other) && !other.is_exempt());
    // This test comes last, because it also checks that the fields read above had the right types.
    if new.is_exempt() {
        return;
    }
    let at = if review.object().is(&CLUSTER) { "metadata.name" } else { REGION };
    let other = taken.as_ref().unwrap_or(&first);
    let clash = format!("{} has the same name, AWS region and identity", other.cluster);
    let fault = if taken.is_some() {
        let problem = format!("{clash}, so this cluster would take over its VPC");
        let fault = TAKEN.fault(at, problem, "Give the Cluster another name.");
        other.sharing_vpc(new.sharing_vpc(fault))
    } else {
        let problem =
            format!("{clash}; if the account is the same too, load balancer names and address tags collide");
        MAY_BE_TAKEN.fault(at, problem, "Give the Cluster another name to be safe.")
    };
    review.report(other.sharing_account(new.sharing_account(fault)));
}

/// The pairs in other namespaces with the same name, region and identity, at least those that `candidates` finds.
///
/// A fleet may call every cluster alike or keep all in one account, so this starts from whichever is rarer.
fn rivals<'r, 'a>(
    review: &'r Review<'a>,
    new: &'r Pair<'a>,
    candidates: Query<'a>,
) -> impl Iterator<Item = Pair<'a>> + 'r {
    let namesakes = Query::all(&ALL_CLUSTERS).having(Key::NAME, new.cluster.name());
    let is_elsewhere = |object: &Object<'a>| object.namespace() != new.cluster.namespace();
    let clusters: Box<dyn Iterator<Item = Object<'a>>> = match review.listed(namesakes).find(is_elsewhere) {
        Some(_) if review.count(candidates) < review.count(namesakes) => Box::new(
            review
                .listed(candidates)
                .flat_map(move |aws| review.listed(namesakes.in_namespace(aws.namespace()))),
        ),
        Some(_) => Box::new(review.listed(namesakes)),
        None => Box::new(std::iter::empty()),
    };
    let pairs = clusters.filter(is_elsewhere).filter_map(|cluster| {
        let named = Query::all(&AWS_CLUSTERS)
            .in_namespace(cluster.namespace())
            .having(Key::NAME, aws_name(&cluster)?);
        Some(Pair { cluster, aws: review.listed(named).next()? })
    });
    pairs.filter(|other| {
        other.region() == new.region() && other.identity() == new.identity() && !other.is_exempt()
    })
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
    let naming = Query::all(&CLUSTERS)
        .in_namespace(namespace)
        .having(Key::Reference(INFRASTRUCTURE_REF), object.name());
    let listed = review.list(naming).found()?.find(names_it);
    // A Cluster applied a moment ago may not be listed yet, and topology sets its reference only afterwards.
    let cluster = listed.or_else(|| {
        let label = object.label(CLUSTER_NAME_LABEL);
        let likely = review.get(&CLUSTERS, namespace, label.unwrap_or(object.name())).found();
        likely.filter(|cluster| names_it(cluster) || label.is_some() && cluster.at("spec.topology").is_set())
    })?;
    Some(Pair { cluster, aws: object })
}

fn aws_name<'a>(cluster: &Object<'a>) -> Option<&'a str> {
    Reference::read(cluster.at(INFRASTRUCTURE_REF))
        .filter(|reference| reference.is(&AWS_CLUSTER))
        .map(|reference| reference.name)
}

impl<'a> Pair<'a> {
    fn region(&self) -> &'a str {
        self.aws.at(REGION).text()
    }

    /// The kind and name of the AWS identity.
    fn identity(&self) -> [&'a str; 2] {
        match self.aws.at(IDENTITY) {
            given if given.is_set() => ["kind", "name"].map(|key| given.key(key).text()),
            _ => ["AWSClusterControllerIdentity", DEFAULT_IDENTITY],
        }
    }

    /// If no VPC is given, the provider looks for one by the Cluster's name, and adopts it only if it is tagged as
    /// owned. A VPC that the provider has yet to create will have that tag.
    fn would_take_over(&self, other: &Self) -> bool {
        let shares_vpc = match (self.vpc(), other.vpc()) {
            ("", "") => true,
            ("", _) => other.owns_its_vpc(),
            (own, others) => own == others,
        };
        shares_vpc && self.watch_filters() == other.watch_filters()
    }

    fn owns_its_vpc(&self) -> bool {
        self.aws.json().at(VPC_TAGS).get(&self.ownership_tag()).as_str() == Some("owned")
    }

    fn ownership_tag(&self) -> String {
        ["sigs.k8s.io/cluster-api-provider-aws/cluster/", self.cluster.name()].concat()
    }

    /// Records the fields that give this pair the other's name, account and region as grounds of the fault.
    fn sharing_account(&self, fault: Fault) -> Fault {
        fault.rests_on_name_of(&self.cluster).rests_on(&self.aws, REGION).rests_on(&self.aws, IDENTITY)
    }

    /// Records the fields that [`Self::would_take_over`] reads. They decide only between a denial and a warning.
    fn sharing_vpc(&self, fault: Fault) -> Fault {
        let tag = format!("{VPC_TAGS}[{}]", quoted(&self.ownership_tag()));
        let fault = fault.severity_rests_on(&self.aws, VPC).severity_rests_on(&self.aws, tag);
        [self.cluster, self.aws].iter().fold(fault, |fault, half| {
            fault.severity_rests_on(half, half.at("metadata.labels").key(WATCH_FILTER))
        })
    }

    fn vpc(&self) -> &'a str {
        self.aws.at(VPC).text()
    }

    /// Different watch filters mean two instances of the provider, and so perhaps two accounts.
    fn watch_filters(&self) -> [Option<&'a str>; 2] {
        [self.cluster, self.aws].map(|half| half.label(WATCH_FILTER))
    }

    /// The provider makes nothing for infrastructure that something else manages.
    fn is_exempt(&self) -> bool {
        self.aws.annotation(MANAGED_BY_ANNOTATION).is_some()
            || [self.cluster, self.aws].iter().any(|half| half.is_finished() || half.is_malformed())
    }
}
