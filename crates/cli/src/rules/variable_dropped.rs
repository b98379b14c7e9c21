//! A change takes a required variable from a Cluster.

use kit::json::Json;
use kit::text::quoted;
use kit::{Fault, Rule};
use shapes::capi::CLUSTER;

use super::faults::Faults;
use crate::input::Name;
use crate::input::fields::is_kind;
use crate::model::Step;
use crate::model::class::own_class_of;

pub const VARIABLE_DROPPED: Rule = Rule::warn(
    "required-variable-dropped",
    "A change removes a Cluster's variable that its ClusterClass requires and has no default for.",
);

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    for (manifest, new, old) in step.writes().filter(|(_, new, _)| is_kind(*new, &CLUSTER)) {
        if let Some(class) = own_class_of(&step.after, new) {
            dropped_variables(class, new, old).for_each(|fault| faults.report(manifest, fault));
        }
    }
}

fn dropped_variables<'a>(class: Json<'a>, cluster: Json<'a>, old: Json<'a>) -> impl Iterator<Item = Fault> {
    let sets = |cluster: Json<'_>, name| {
        cluster.at("spec.topology.variables").items().any(|it| it.text_at("name") == name)
    };
    let is_required = |it: &Json<'_>| {
        it.get("required").as_bool() == Some(true) && !it.at("schema.openAPIV3Schema.default").exists()
    };
    let required =
        class.at("spec.variables").items().filter(is_required).map(|variable| variable.text_at("name"));
    required.filter(move |name| sets(old, *name) && !sets(cluster, *name)).map(move |name| {
        VARIABLE_DROPPED.fault(
            "spec.topology.variables",
            format!(
                "{} requires the variable {}, so Cluster API refuses this update",
                Name::of(class),
                quoted(name)
            ),
            "Keep the variable, or give it a default in the class.",
        )
    })
}
