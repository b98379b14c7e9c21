//! Checks machine-controller's MachineSet, which has neither a schema nor a webhook.

mod label;
mod selector;
mod template;
mod types;

use kit::text::quoted;
use kit::{Policy, Review, Rule, Watch};
use shapes::kubermatic::MACHINE_SET;

pub static POLICY: Policy = Policy {
    name: "broken-machine-set",
    summary: "Refuses a machine-controller MachineSet that would stall every pool, or never settle.",
    watches: || vec![Watch::writes(&[MACHINE_SET])],
    rules: &[
        NO_REPLICAS,
        NEGATIVE_REPLICAS,
        EMPTY_SELECTOR,
        INVALID_SELECTOR,
        INVALID_LABEL,
        MISSES_TEMPLATE,
        NAMED_TEMPLATE,
        UNKNOWN_DELETE_POLICY,
    ],
    auditable: true,
    check,
    ..Policy::BASE
};

const NO_REPLICAS: Rule =
    Rule::deny("no-replicas", "A machine-controller MachineSet has no `spec.replicas`.");
const NEGATIVE_REPLICAS: Rule =
    Rule::deny("negative-replicas", "A machine-controller MachineSet's `spec.replicas` is below zero.");
const EMPTY_SELECTOR: Rule = Rule::deny(
    "empty-selector",
    "A machine-controller MachineSet has replicas, and a selector with no label and no expression.",
);
const INVALID_SELECTOR: Rule = Rule::deny(
    "invalid-selector-expression",
    "A machine-controller MachineSet's selector has an unknown operator, or values that do not fit theirs.",
);
const MISSES_TEMPLATE: Rule = Rule::deny(
    "selector-misses-template",
    "A machine-controller MachineSet's selector does not match the labels of its template.",
);
const INVALID_LABEL: Rule = Rule::deny(
    "invalid-label",
    "A machine-controller MachineSet's selector or template has a label key or value that Kubernetes does not allow.",
);
const NAMED_TEMPLATE: Rule = Rule::deny(
    "named-machine-template",
    "A machine-controller MachineSet has more than one replica, and a template with `metadata.name`.",
);
const UNKNOWN_DELETE_POLICY: Rule = Rule::deny(
    "unknown-delete-policy",
    "A machine-controller MachineSet's `spec.deletePolicy` is not `Random`, `Newest` or `Oldest`.",
);

fn check(review: &Review<'_>) {
    let spec = review.object().key("spec");
    types::expect_spec(review, spec);
    selector::check(review, spec);
    template::check(review, spec);

    let replicas = spec.key("replicas");
    if !replicas.is_set() {
        let problem =
            "there is no number of replicas, and nothing gives a default, so the set is never reconciled";
        review.report(NO_REPLICAS.fault(replicas, problem, "Give one."));
    } else if replicas.integer().is_some_and(i64::is_negative) {
        let problem = "a negative number deletes every Machine of the set and hangs machine-controller's only worker \
            for MachineSets, so every pool stops scaling, even after this set is fixed";
        review.report(NEGATIVE_REPLICAS.fault(replicas, problem, "Give zero or more."));
    }

    let policy = spec.key("deletePolicy");
    if !["", "Random", "Newest", "Oldest"].contains(&policy.text()) {
        let problem = format!(
            "machine-controller does not know {}, so the set could not shrink",
            quoted(policy.text())
        );
        review.report(UNKNOWN_DELETE_POLICY.fault(policy, problem, "Give Random, Newest or Oldest."));
    }
}
