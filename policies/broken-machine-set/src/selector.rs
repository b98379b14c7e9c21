//! The selector by which a set counts its Machines.

use std::collections::BTreeMap;

use kit::selector::meets;
use kit::text::quoted;
use kit::{Field, Review};

use crate::{EMPTY_SELECTOR, INVALID_SELECTOR, MISSES_TEMPLATE, label};

const PART: &str = "selector";

pub fn check<'a>(review: &Review<'a>, spec: Field<'a>) {
    let selector = spec.key("selector");
    let mut labels = BTreeMap::new();
    labels.extend(spec.at("template.metadata.labels").members().map(|(key, value)| (key, value.text())));

    let check_syntax = |at: Field<'a>, key, values: &[&str]| {
        let fault =
            label::fault(at, key, values, "the selector cannot be parsed and the set is never reconciled");
        if let Some(fault) = fault
            && !selector.is_malformed()
        {
            review.report(fault.within(PART));
        }
    };
    let (mut terms, mut missed) = (0, Vec::new());
    for (key, value) in selector.key("matchLabels").members() {
        terms += 1;
        check_syntax(value, key, &[value.text()]);
        if labels.get(key) != Some(&value.text()) {
            missed.push((key, value));
        }
    }
    for expression in selector.key("matchExpressions").items() {
        terms += 1;
        let key = expression.key("key").text();
        let values: Vec<_> = expression.key("values").items().map(Field::text).collect();
        check_syntax(expression, key, &values);
        match meets(labels.get(key).copied(), expression.key("operator").text(), &values) {
            Some(true) => {}
            Some(false) => missed.push((key, expression)),
            None if expression.is_malformed() => {}
            None => {
                let problem = "machine-controller cannot use this expression, so the set is never reconciled";
                let remedy = "Use In or NotIn with values, or Exists or DoesNotExist without.";
                review.report(INVALID_SELECTOR.fault(expression, problem, remedy).within(PART));
            }
        }
    }

    // A field of the wrong type reads as empty, and has its own finding. Fixing it must not cause a denial.
    if selector.is_malformed() {
        return review.mark_partial(PART);
    }
    // At zero replicas it does no harm, and scaling it up is then a new fault.
    if terms == 0 && spec.key("replicas").integer() != Some(0) {
        let problem =
            "an empty selector counts none of the set's Machines, so they would be made without end";
        review.report(
            EMPTY_SELECTOR.fault(selector, problem, "Select by a label of the template.").within(PART),
        );
    }
    for (key, term) in missed {
        let problem = format!(
            "the template's labels do not meet this for {}, so the set is never reconciled",
            quoted(key)
        );
        let fault = MISSES_TEMPLATE.fault(
            term,
            problem,
            "Make the selector and `spec.template.metadata.labels` agree.",
        );
        let label = spec.at("template.metadata.labels").key(key);
        review.report(fault.rests_on_own(label).identified_by(key).within(PART));
    }
}
