//! Refuses to delete a protected Cluster, or any object whose deletion would delete it.

mod conditions;
mod deletion;
mod update;

use kit::{FailsClosed, LabelledNamespaces, NAMESPACE, Operation, Policy, Review, Rule, Watch};
use shapes::protection::{self, LABEL, LIFTED};
use shapes::{clusters, holders};

pub static POLICY: Policy = Policy {
    name: protection::POLICY_NAME,
    summary: "Refuses to delete a Cluster that is marked as protected, or anything that would take it along.",
    watches: || {
        vec![
            Watch::deletes(&clusters::KINDS),
            Watch::deletes(&holders::kinds()),
            Watch::updates(&clusters::KINDS),
            Watch::updates(&[NAMESPACE]),
        ]
    },
    reads: || [holders::reads(), vec![protection::NAMESPACES]].concat(),
    rules: &[PROTECTED, HOLDS_PROTECTED, NAMESPACE_MARK_DROPPED, MARK_DROPPED],
    conditions: || vec![conditions::no_update_that_keeps_the_label()],
    fails_closed: Some(FailsClosed { rules: &[PROTECTED], condition: conditions::is_marked }),
    fails_closed_in: Some(LabelledNamespaces {
        label: LABEL,
        except_value: LIFTED,
        condition: conditions::follows_its_namespace,
    }),
    check,
    ..Policy::BASE
};

const PROTECTED: Rule = Rule::deny(
    protection::RULE_ID,
    "The Cluster, holder or Namespace being deleted is marked as protected, or is a Cluster in a protected Namespace.",
);
const HOLDS_PROTECTED: Rule =
    Rule::deny("holds-protected-cluster", "The object being deleted would take a protected Cluster with it.");
const NAMESPACE_MARK_DROPPED: Rule = Rule::deny(
    "namespace-mark-dropped",
    "An update removes the label `bulkhead/protect` from a Namespace whose Clusters rely on it.",
);
const MARK_DROPPED: Rule = Rule::warn(
    "mark-dropped",
    "An update removes the label `bulkhead/protect` from a Cluster that it protected.",
);

fn check(review: &Review<'_>) {
    match review.operation() {
        Operation::Delete => deletion::check(review),
        Operation::Update | Operation::Create => update::check(review),
    }
}
