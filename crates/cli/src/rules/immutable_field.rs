//! A field changes that its provider does not let anyone change.

use kit::{Cause, Rule};

use super::faults::Faults;
use crate::input::Name;
use crate::model::Step;
use crate::model::edit::Edit;

pub const IMMUTABLE_FIELD: Rule = Rule::warn(
    "immutable-field",
    "A change edits a field that Cluster API or a provider treats as immutable.",
);

/// Templates have a rule of their own.
pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    for (manifest, new, old) in step.writes().filter(|(_, _, old)| old.exists()) {
        let name = Name::of(new);
        let edit = (name.group.ends_with("cluster.x-k8s.io") && !name.kind.ends_with("Template"))
            .then(|| Edit::of(new, old));
        let Some(difference) = edit.as_ref().and_then(Edit::refused) else { continue };
        let outcome = if step.is_forced(new) { "delete the object and create it again" } else { "fail" };
        let problem = format!("this field of {name} is immutable, so the sync would {outcome}");
        let remedy = match name.kind.ends_with("Cluster") || name.kind.ends_with("ControlPlane") {
            true => "Put the old value back. To change this field, create a new cluster.",
            false => "Put the old value back, or make the change in a copy that has a new name.",
        };
        let fault = IMMUTABLE_FIELD.fault(&difference.path, problem, remedy).caused_by(Cause::Structure);
        faults.hide_value(manifest, difference.path.clone());
        faults.report(manifest, fault.rests_on_own("metadata.name"));
    }
}
