//! Two MachineDeployments of one Cluster, of which one selects the other's Machines.
//!
//! A Cluster may have thousands, so they are not compared pair by pair. A selector matches only labels that
//! hold each of its keys and values, so any one such word, its signature, finds every candidate.

use std::collections::BTreeSet;

use kit::json::Json;
use kit::text::shown;
use kit::{DerivedKey, Key, Object, Query, Review};
use shapes::capi::{CLUSTER_NAME_LABEL, DEPLOYMENT_NAME_LABEL};

use crate::selector::{Selector, machine_labels};
use crate::{DEPLOYMENTS, OVERLAP};

const LABEL_WORDS: Key = Key::Derived(&DerivedKey { name: "label words", values: label_words });
const SIGNATURE: Key =
    Key::Derived(&DerivedKey { name: "signature", values: |deployment| vec![signature(deployment)] });

/// An overlap is only a warning: the controller adopts only MachineSets without an owner, so it is harmless until a
/// restore. Only the first overlap is named, so that each pool gets at most one warning.
pub fn check<'a>(review: &Review<'a>, deployment: &Object<'a>, selector: &Selector<'a>) {
    if review.keeps(DEPLOYMENTS.fields) {
        return;
    }
    let (namespace, cluster) = (deployment.namespace(), deployment.at("spec.clusterName").text());
    let all =
        Query::all(&DEPLOYMENTS).in_namespace(namespace).having(Key::Field("spec.clusterName"), cluster);
    let siblings = |key, word| {
        review.listed(all.also_having(key, word)).filter(|other| other.name() != deployment.name())
    };
    let labels = machine_labels(deployment);

    let mut selected = siblings(LABEL_WORDS, signature(deployment.json()));
    if let Some(other) =
        selected.find(|other| selector.selects(&machine_labels(other)) && !other.is_malformed())
    {
        return report(review, format!("this also selects the Machines of {other}"), deployment, &other);
    }
    let words = BTreeSet::from_iter(labels.iter().flat_map(|(key, value)| [*key, *value]).chain([""]));
    let mut selecting = words.into_iter().flat_map(|word| siblings(SIGNATURE, word));
    if let Some(other) = selecting.find(|other| Selector::of(other).selects(&labels) && !other.is_malformed())
    {
        report(review, format!("the selector of {other} also selects these Machines"), &other, &other);
    }
}

fn report(review: &Review<'_>, problem: String, culprit: &Object<'_>, other: &Object<'_>) {
    let problem = format!("{problem}; after a restore the wrong one may adopt them and scale them down");
    let name = shown(culprit.name());
    let remedy =
        format!("Add {DEPLOYMENT_NAME_LABEL}: {name} to the selector and template labels of {name}.");
    review.report(
        OVERLAP.fault("spec.selector", problem, remedy).identified_by(other.name()).rests_on_name_of(other),
    );
}

/// The keys and values of the labels that its Machines get, and the empty signature.
fn label_words(deployment: Json<'_>) -> Vec<&str> {
    let labels = deployment.at("spec.template.metadata.labels").members();
    let words = labels.flat_map(|(key, value)| [key, value.as_str().unwrap_or_default()]);
    words.chain([DEPLOYMENT_NAME_LABEL, deployment.text_at("metadata.name"), ""]).collect()
}

/// The key or value in the selector that is most likely unique to it. It is empty if it selects only on the Cluster.
fn signature(deployment: Json<'_>) -> &str {
    let (name, selector) = (deployment.text_at("metadata.name"), deployment.at("spec.selector"));
    let labels =
        selector.get("matchLabels").members().map(|(key, value)| (key, value.as_str().unwrap_or_default()));
    let expressions = selector.get("matchExpressions").items().map(|expression| {
        (
            expression.text_at("key"),
            expression.get("values").items().next().and_then(Json::as_str).unwrap_or_default(),
        )
    });
    let terms = labels.chain(expressions).filter(|(key, _)| *key != CLUSTER_NAME_LABEL);
    let words =
        terms.flat_map(|(key, value)| [(false, key), (true, value)]).filter(|(_, word)| !word.is_empty());
    let rarity = |&(is_value, word): &(bool, &str)| {
        (
            name.contains(word) || word.contains(name),
            word.contains(|it: char| it.is_ascii_digit()),
            is_value,
            word.len(),
        )
    };
    words.max_by_key(rarity).map_or("", |(_, word)| word)
}
