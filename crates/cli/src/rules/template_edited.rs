//! A template is edited in place.

use kit::json::Json;
use kit::{Cause, Rule};
use shapes::capi::MACHINE_DEPLOYMENT;

use super::faults::Faults;
use crate::input::Name;
use crate::input::fields::is_kind;
use crate::model::Step;
use crate::model::clusters::is_control_plane;
use crate::model::edit::Edit;
use crate::model::rollout::waits_for_deletions;

pub const TEMPLATE_EDITED: Rule = Rule::warn(
    "template-edited",
    "A template is edited in place. Either its provider refuses the edit, or running machines do not get it.",
);

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    for (manifest, new, old) in step.writes().filter(|(_, new, _)| new.text_at("kind").ends_with("Template"))
    {
        let (template, edit, is_forced) = (Name::of(new), Edit::of(new, old), step.is_forced(new));
        let is_stored = edit.is_accepted() || is_forced && edit.row.is_some();
        let (difference, problem) = if !is_forced && let Some(refused) = edit.refused() {
            let exception =
                if refused.may_be_default() { " unless that value is the field's default" } else { "" };
            (
                refused,
                format!(
                    "{template} is edited in place, which its provider refuses{exception}, so the sync would fail"
                ),
            )
        } else if is_stored
            && let Some(first) = edit.differences.iter().find(|it| it.is_noticed())
            && let Some(user) = step.users_of(template).iter().find(|user| keeps_its_machines(step, **user))
        {
            let user = Name::of(*user);
            (
                first,
                format!(
                    "{template} is edited in place, so {user} keeps its machines and only new ones differ"
                ),
            )
        } else {
            continue;
        };
        let remedy = "Give the edited template a new name, and update the references to it.";
        let fault = TEMPLATE_EDITED.fault(&difference.path, problem, remedy).caused_by(Cause::Structure);
        faults.hide_value(manifest, difference.path.clone());
        // A variable in its name may make it a new template.
        faults.report(manifest, fault.rests_on_own("metadata.name"));
    }
}

/// Whether the user has machines that its author may expect the edit to replace. A ClusterClass passes an edit on.
fn keeps_its_machines<'a>(step: &Step<'_, 'a>, user: Json<'a>) -> bool {
    let had_none = || step.before.find(Name::of(user)).is_some_and(is_empty);
    (is_kind(user, &MACHINE_DEPLOYMENT) || is_control_plane(Name::of(user)))
        && !is_empty(user)
        && !had_none()
        && !waits_for_deletions(user.get("spec"))
        && !step.gives_new_machines(user)
}

fn is_empty(user: Json<'_>) -> bool {
    user.at("spec.replicas").as_i64() == Some(0)
}
