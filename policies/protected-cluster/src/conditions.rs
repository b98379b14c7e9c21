//! The CEL conditions with which the API server decides which requests are sent to the policy, and which fail closed.

use kit::Condition;
use kit::cel::has_key;
use shapes::capi;
use shapes::protection::{FOREIGN_ANNOTATION, FOREIGN_LABEL, LABEL, LIFTED};

/// Controllers update Clusters all the time, and none of those updates needs the policy server.
pub fn no_update_that_keeps_the_label() -> Condition {
    let [had, has] = ["oldObject", "object"].map(|object| has_key(object, "labels", LABEL));
    Condition {
        name: "no-update-that-keeps-the-label",
        expression: format!("request.operation != 'UPDATE' || {had} && !{has}"),
    }
}

pub fn is_marked() -> String {
    format!(
        "{} && oldObject.metadata.labels['{LABEL}'] != '{LIFTED}' || {} || {}",
        has_key("oldObject", "labels", LABEL),
        has_key("oldObject", "labels", FOREIGN_LABEL),
        has_key("oldObject", "annotations", FOREIGN_ANNOTATION),
    )
}

pub fn follows_its_namespace() -> String {
    format!(
        "request.kind.group == '{}' && !{} && {}",
        capi::CLUSTER.group.name,
        has_key("oldObject", "labels", LABEL),
        capi::has_been_up_condition(),
    )
}
