//! Formats a plan as text.

use crate::input::problem::counted;
use crate::plan::{Action, ClusterPart, ClusterPlan, Effect, Plan};

pub fn as_text(plan: &Plan) -> String {
    let cluster = |cluster: &ClusterPlan| {
        let changes: Vec<_> = cluster.changes.iter().map(effect).collect();
        let is_lost = is_grave(&cluster.changes[0]) && !cluster.holders.is_empty();
        let details = [
            cluster.management_cluster.as_ref().map(|it| format!("in the management cluster of {it}")),
            is_lost.then(|| format!("through {}", chain(cluster).join(", then "))),
            cluster.reason.clone(),
        ];
        let details = String::from_iter(details.iter().flatten().map(|it| format!("    {it}\n")));
        format!("  {}: {}\n{details}", cluster.title(), changes.join("; "))
    };
    format!("\nPlan: {}\n{}", counts(plan), String::from_iter(plan.clusters.iter().map(cluster)))
}

pub fn counts(plan: &Plan) -> String {
    let [creates, updates, deletes] =
        [(plan.creates, "create"), (plan.updates, "update"), (plan.deletes, "delete")]
            .map(|(count, noun)| counted(count, noun));
    format!("{creates}, {updates}, {deletes}")
}

/// Names the holders from the outermost down, and says which of them the change removes.
pub fn chain(cluster: &ClusterPlan) -> Vec<String> {
    cluster
        .holders
        .iter()
        .map(|it| format!("{}{}", it.id, if it.removed { " (removed)" } else { "" }))
        .collect()
}

/// Whether the cluster or one of its pools may be lost.
pub fn is_grave(effect: &Effect) -> bool {
    matches!(effect.action, Action::Destroyed | Action::MayBeDestroyed | Action::Removed)
}

pub fn effect(Effect { part, name, action, from, to }: &Effect) -> String {
    let part = match part {
        ClusterPart::Cluster => String::new(),
        ClusterPart::Infrastructure => "infrastructure ".to_owned(),
        ClusterPart::ControlPlane => "control plane ".to_owned(),
        ClusterPart::Pool => format!("pool {} ", name.as_deref().unwrap_or_default()),
    };
    let action = match action {
        Action::Destroyed => "destroyed",
        Action::MayBeDestroyed => "may be destroyed",
        Action::LeftRunning => "left running",
        Action::MayChange => "may change",
        Action::Created => "created",
        Action::Removed => "removed",
        Action::Added => "added",
        Action::Upgraded => "upgraded",
        Action::Replaced => "replaced",
        Action::Reconfigured => "reconfigured",
        Action::TemplatesAltered => "templates altered",
        Action::TemplatesMayBeAltered => "templates may be altered",
        Action::Scaled => "scaled",
    };
    let [from, to] =
        [("from", from), ("to", to)].map(|(word, value)| value.as_ref().map(|it| format!(" {word} {it}")));
    format!("{part}{action}{}{}", from.unwrap_or_default(), to.unwrap_or_default())
}
