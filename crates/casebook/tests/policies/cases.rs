//! Runs every case through both the linked code and the built module.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use bulkhead_casebook::{Case, Expectation, Scene, module, root};
use kit::Policy;
use kubewarden_policy_sdk::response::ValidationResponse;
use serde_json::{Value, json};

/// Whether all of `part` is in `whole`.
fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, part)| whole.get(key).is_some_and(|whole| holds(whole, part)))
        }
        (Value::Array(whole), Value::Array(part)) => {
            part.iter().all(|part| whole.iter().any(|whole| holds(whole, part)))
        }
        _ => whole == part,
    }
}

/// Checks one case, and returns every message that the requester would see.
fn run(policy: &'static Policy, case: &Case) -> String {
    let name = format!("{}/{}", policy.name, case.name);
    let scene = Scene::new(policy, case);
    let checked = module(policy).call(
        "validate_settings",
        scene.settings().0.source().as_bytes(),
        &|_, _, _| unreachable!(),
    );
    assert_eq!(
        String::from_utf8(checked.unwrap().reply).unwrap(),
        r#"{"valid":true,"message":null}"#,
        "{name}"
    );

    let verdict = scene.linked();
    assert_eq!(scene.built().unwrap(), verdict, "{name}: the module and the linked code differ");
    let reply = String::from_utf8(scene.validate().unwrap().reply).unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&reply).unwrap(),
        json!(guest::response(policy, &scene.request(), scene.settings(), &verdict)),
        "{name}"
    );
    let response: ValidationResponse = serde_json::from_str(&reply).unwrap();

    let mut said = String::new();
    let denial =
        response.message.map_or(String::new(), |it| it.strip_prefix("bulkhead: ").unwrap().to_owned());
    denial.lines().for_each(|line| writeln!(said, "  {line}").unwrap());
    let leads = ["bulkhead: ", "bulkhead has repaired this (in monitor mode it is left unchanged): "];
    let warnings = response.warnings.iter().flatten();
    for warning in warnings.filter_map(|it| leads.iter().find_map(|lead| it.strip_prefix(lead))) {
        writeln!(said, "  Warning: {warning}").unwrap();
    }
    for (key, value) in BTreeMap::from_iter(response.audit_annotations.unwrap_or_default()) {
        writeln!(said, "  audit: {key}={value}").unwrap();
    }

    assert_eq!(Expectation::of(&verdict), case.expect, "{name}:\n{said}");
    for text in &case.mentions {
        assert!(said.contains(text), "{name} does not mention {text:?}:\n{said}");
    }
    for rule in &case.spares {
        assert!(policy.all_rules().any(|known| known.id == rule), "{name} spares the unknown rule {rule}");
        assert!(verdict.findings.iter().all(|finding| finding.rule != *rule), "{name} trips {rule}");
    }
    if let Some(repaired) = &response.mutated_object {
        assert!(policy.mutating, "{name} repairs, and the policy is not mutating");
        assert!(
            holds(repaired, &case.object) && holds(repaired, &case.patched),
            "{name} is repaired to {repaired}"
        );
    }
    said
}

#[test]
fn every_case_gets_its_answer_from_the_linked_code_and_the_module() {
    for policy in catalog::policies() {
        let mut transcript = String::new();
        for case in Case::all(policy).unwrap() {
            write!(transcript, "{}: {:?}\n{}", case.name, case.expect, run(policy, &case)).unwrap();
        }
        let folder = root().join("policies").join(policy.name);
        insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!("cases", transcript);
        });
    }
}

#[test]
fn every_rule_has_a_case_that_trips_it_and_a_look_alike_that_does_not() {
    for policy in catalog::policies() {
        let cases = Case::all(policy).unwrap();
        let findings = cases.iter().flat_map(|case| Scene::new(policy, case).linked().findings);
        let tripped: BTreeSet<_> = findings.map(|finding| finding.rule).collect();
        for rule in policy.rules {
            assert!(tripped.contains(rule.id), "no case of {} trips {}", policy.name, rule.id);
            let spared = cases.iter().any(|case| case.spares.iter().any(|id| id == rule.id));
            assert!(spared, "no case of {} has {} in its `spares`", policy.name, rule.id);
        }
    }
}
