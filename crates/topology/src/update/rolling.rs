//! Which differences between two templates replace machines.

use json_patch::jsonptr::Token;
use serde_json::Value;
use shapes::providers::kubeadm::KUBEADM_CONTROL_PLANE;
use shapes::providers::rke2::RKE2_CONTROL_PLANE;

use crate::document::is_unknown;
use crate::{Budget, Class, Part, Role, Slot, UNKNOWN, cost};

const BODY: &str = "/spec/template/spec";

/// The fields that a control plane applies in place, or only to its next Machine, in v1beta1 and v1beta2.
const KEEPING_CONTROL_PLANE_MACHINES: [&str; 17] = [
    "/machineNaming",
    "/machineNamingStrategy",
    "/machineTemplate",
    "/remediation",
    "/remediationStrategy",
    "/replicas",
    "/rollout",
    "/rolloutBefore",
    "/rolloutStrategy",
    "/updateStrategy",
    "/version",
    "/kubeadmConfigSpec/clusterConfiguration/apiServer/timeoutForControlPlane",
    "/kubeadmConfigSpec/clusterConfiguration/controlPlaneEndpoint",
    "/kubeadmConfigSpec/clusterConfiguration/dns",
    "/kubeadmConfigSpec/initConfiguration/timeouts/controlPlaneComponentHealthCheckSeconds",
    "/kubeadmConfigSpec/joinConfiguration/discovery",
    "/kubeadmConfigSpec/joinConfiguration/timeouts/controlPlaneComponentHealthCheckSeconds",
];

/// The cluster's infrastructure is updated in place, and a hosted control plane has no machines.
pub(super) fn makes_machines(class: &Class<'_>, slot: &Slot<'_>) -> bool {
    match slot.role {
        Role::Infrastructure => false,
        Role::ControlPlane => {
            class.control_plane_has_machines()
                || [KUBEADM_CONTROL_PLANE, RKE2_CONTROL_PLANE]
                    .iter()
                    .any(|it| slot.kind.strip_suffix("Template") == Some(it.name))
        }
        Role::MachineDeployment | Role::MachinePool => true,
    }
}

/// The paths at which two templates' `spec` are sure to differ in a way that replaces machines.
pub(super) fn differences(slot: &Slot<'_>, [old, new]: &[Value; 2], budget: &mut Budget) -> Vec<String> {
    let mut found = Vec::new();
    // A list of what is left to compare, since recursion would let nesting overflow a module's stack.
    let mut unsettled = vec![("/spec".to_owned(), old, new)];
    while let Some((path, old, new)) = unsettled.pop().filter(|(path, ..)| {
        budget.spend(cost::COMPARED_FIELD + path.len() / cost::PATH_BYTES_COMPARED_PER_STEP)
    }) {
        if is_applied_in_place(slot, &path) || is_unknown(old) || is_unknown(new) {
            continue;
        }
        match (old, new) {
            // An empty map or list is as good as none.
            (Value::Object(_) | Value::Null, Value::Object(_) | Value::Null) => {
                let added = keys(new).filter(|key| old.get(key).is_none());
                for key in keys(old).chain(added).filter(|key| !key.contains(UNKNOWN)) {
                    let [old, new] = [old, new].map(|map| map.get(key).unwrap_or(&Value::Null));
                    unsettled.push(([&path, "/", Token::new(key).encoded()].concat(), old, new));
                }
            }
            (Value::Array(list), Value::Null) | (Value::Null, Value::Array(list)) if list.is_empty() => {}
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
                let items = old.iter().zip(new).enumerate();
                unsettled.extend(items.map(|(index, (old, new))| (format!("{path}/{index}"), old, new)));
            }
            (Value::String(old), Value::String(new)) if may_be_equal(old, new) => {}
            (Value::Bool(old), Value::Bool(new)) if old == new => {}
            (Value::Number(old), Value::Number(new)) if old.as_f64() == new.as_f64() => {}
            _ => found.push(path),
        }
    }
    found
}

fn keys(map: &Value) -> impl Iterator<Item = &str> {
    map.as_object().into_iter().flatten().map(|(key, _)| key.as_str())
}

/// The topology controller replaces a machine template or a MachineDeployment's bootstrap template for any change
/// to its `spec`. From the other templates it makes objects, whose labels and annotations it updates in place.
fn is_applied_in_place(slot: &Slot<'_>, path: &str) -> bool {
    let is_metadata = path == "/spec/template/metadata";
    match (slot.role, slot.part) {
        (Role::ControlPlane, Part::Itself) => {
            is_metadata
                || path.strip_prefix(BODY).is_some_and(|it| KEEPING_CONTROL_PLANE_MACHINES.contains(&it))
        }
        (Role::MachinePool, _) => is_metadata,
        _ => false,
    }
}

/// Two texts with the same number of unknown parts are assumed to have the same names in those parts.
fn may_be_equal(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| Vec::from_iter(text.split(UNKNOWN)));
    if one.len() == other.len() {
        return one == other;
    }
    let agree = |one: Option<&&str>, other: Option<&&str>, has: fn(&str, &str) -> bool| {
        one.zip(other).is_some_and(|(one, other)| has(one, other) || has(other, one))
    };
    agree(one.first(), other.first(), |text, start| text.starts_with(start))
        && agree(one.last(), other.last(), |text, end| text.ends_with(end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_with_unknown_parts_differs_only_where_its_known_parts_do() {
        for (one, other, expected) in [
            ("a-?", "a-?", true),
            ("a-?-b-?", "a-?-c-?", false),
            ("a-?", "a-edge", true),
            ("a-?", "b-edge", false),
            ("?-a", "edge-b", false),
            ("a", "ab", false),
        ] {
            let [one, other] = [one, other].map(|text| text.replace('?', &UNKNOWN.to_string()));
            assert_eq!(may_be_equal(&one, &other), expected, "{one} and {other}");
        }
    }
}
