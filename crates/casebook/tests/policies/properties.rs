//! Properties that every policy must have for any object, tested on the built modules.

use bulkhead_casebook::{Case, Outage, Scene};
use kit::{MOVE_ANNOTATION, Operation, Policy};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Damage, damage, for_cases};

/// Generates up to two changes that damage a case, and whether its look-ups fail.
fn hardship() -> impl Strategy<Value = (Vec<Damage>, bool)> {
    (vec(damage(), 0..3), proptest::bool::weighted(0.2))
}

/// Damages the case and raises every rule to a denial, so that a refusal is as likely as it can be.
fn harden(policy: &Policy, case: &mut Case, (damages, unreachable): (Vec<Damage>, bool)) {
    damages.iter().for_each(|damage| damage.apply(case));
    case.settings["severity"] = policy.all_rules().map(|rule| (rule.id, "deny")).collect();
    if unreachable {
        case.failures.extend(
            policy
                .all_reads()
                .iter()
                .filter(|read| read.kind != kit::DEFINITION)
                .map(|read| (read.kind.name.to_owned(), Outage::ServerError)),
        );
    }
}

#[test]
fn an_update_that_changes_nothing_is_never_denied() {
    for_cases(60, hardship, |policy, mut case, hardship| {
        harden(policy, &mut case, hardship);
        if case.object.is_null() {
            case.object = case.old_object.take();
        }
        (case.operation, case.old_object) = (Operation::Update, case.object.clone());
        let verdict = Scene::new(policy, &case).built().unwrap();
        prop_assert!(!verdict.is_denied(), "{:?}", verdict.findings);
        Ok(())
    });
}

#[test]
fn a_terminating_object_is_never_denied() {
    for_cases(40, hardship, |policy, mut case, hardship| {
        harden(policy, &mut case, hardship);
        for object in [&mut case.object, &mut case.old_object].into_iter().filter(|object| !object.is_null())
        {
            if !object["metadata"].is_object() {
                object["metadata"] = json!({});
            }
            object["metadata"]["deletionTimestamp"] = "2026-03-02T09:15:00Z".into();
        }
        prop_assert_eq!(Scene::new(policy, &case).built().unwrap().findings, []);
        Ok(())
    });
}

/// Makes the case's object look like one that `clusterctl move` creates. Returns false if no move would create it.
fn put_in_a_move(case: &mut Case, owner: &str) -> bool {
    if !case.object["apiVersion"].as_str().is_some_and(|it| it.contains("cluster.x-k8s.io/")) {
        return false;
    }
    (case.operation, case.old_object) = (Operation::Create, Value::Null);
    let [is_cluster, is_class] = ["Cluster", "ClusterClass"].map(|kind| case.object["kind"] == kind);
    let Some(map) =
        case.object.get_mut(if is_cluster { "spec" } else { "metadata" }).and_then(Value::as_object_mut)
    else {
        return false;
    };
    if is_cluster {
        map.insert("paused".to_owned(), true.into());
        return true;
    }
    if is_class {
        map.insert("annotations".to_owned(), json!({shapes::capi::PAUSED_ANNOTATION: ""}));
        return true;
    }
    let (api_version, namespace) = ("cluster.x-k8s.io/v1beta2", map.get("namespace").cloned());
    map.insert(
        "ownerReferences".to_owned(),
        json!([{"apiVersion": api_version, "kind": owner, "name": "moved"}]),
    );
    let metadata = json!({"name": "moved", "namespace": namespace});
    case.context.push(
        json!({"apiVersion": api_version, "kind": owner, "metadata": metadata, "spec": {"paused": true}}),
    );
    // A binding belongs to a Cluster, and nothing is moved without a namespace.
    (owner == "Cluster" || case.object["kind"] != "ClusterResourceSetBinding")
        && namespace.is_some_and(|it| it.as_str().is_some_and(kit::TextFormat::NAMESPACE.accepts))
}

#[test]
fn no_create_of_cluster_api_is_denied_during_a_move() {
    let softened = std::cell::RefCell::new(std::collections::BTreeSet::new());
    let moves = || (hardship(), proptest::sample::select(&["Cluster", "ClusterClass"][..]));
    for_cases(80, moves, |policy, mut case, (hardship, owner)| {
        harden(policy, &mut case, hardship);
        if put_in_a_move(&mut case, owner) {
            let verdict = Scene::new(policy, &case).built().unwrap();
            prop_assert!(!verdict.is_denied(), "{:?}", verdict.findings);
            softened.borrow_mut().extend(verdict.findings.first().map(|_| policy.name));
        }
        Ok(())
    });
    assert!(softened.borrow().len() >= 5, "only {softened:?} had anything to let through");
}

#[test]
fn the_update_that_marks_an_object_for_a_move_is_never_denied() {
    for_cases(40, hardship, |policy, mut case, hardship| {
        harden(policy, &mut case, hardship);
        if case.object["metadata"].is_object() {
            (case.operation, case.old_object) = (Operation::Update, case.object.clone());
            case.object["metadata"]["annotations"] = json!({MOVE_ANNOTATION: ""});
            prop_assert_eq!(Scene::new(policy, &case).built().unwrap().findings, []);
        }
        Ok(())
    });
}

#[test]
fn a_repair_applied_twice_changes_nothing_more() {
    let repairs = std::cell::Cell::new(0);
    for_cases(
        300,
        || vec(damage(), 0..3),
        |policy, mut case, damages| {
            damages.iter().for_each(|damage| damage.apply(&mut case));
            if let Some(repaired) =
                policy.mutating.then(|| Scene::new(policy, &case).built().unwrap().repaired).flatten()
            {
                repairs.set(repairs.get() + 1);
                case.object = serde_json::from_str::<Value>(&repaired).unwrap();
                let again = Scene::new(policy, &case).built().unwrap();
                prop_assert!(again.repaired.is_none() && !again.is_denied(), "{again:?}");
            }
            Ok(())
        },
    );
    assert!(repairs.get() > 50, "only {} repairs were tried", repairs.get());
}
