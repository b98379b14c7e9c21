//! Every case, through the linked code and the built module.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use bulkhead_casebook::{Case, Expectation, Scene, module, root};
use kit::{Deleters, Operation, Policy};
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

/// Checks one case, and returns all that its user is told.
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
        json!(guest::response(&verdict, scene.settings())),
        "{name}"
    );
    let response: ValidationResponse = serde_json::from_str(&reply).unwrap();

    let mut said = String::new();
    let denial =
        response.message.map_or(String::new(), |it| it.strip_prefix("bulkhead: ").unwrap().to_owned());
    denial.lines().for_each(|line| writeln!(said, "  {line}").unwrap());
    for warning in response.warnings.iter().flatten().filter_map(|it| it.strip_prefix("bulkhead: ")) {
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

#[test]
fn a_crowd_of_look_alikes_in_the_cluster_does_not_use_up_the_object_s_entries() {
    for policy in catalog::policies() {
        for mut case in
            Case::all(policy).unwrap().into_iter().filter(|case| case.operation == Operation::Update)
        {
            let Some(original) = case.context.first().cloned() else { continue };
            case.context.extend((0..2_600).map(|number| {
                let mut copy = original.clone();
                copy["metadata"]["name"] = format!("copy-{number}").into();
                copy
            }));
            let findings = Scene::new(policy, &case).linked().findings;
            assert!(
                findings.iter().all(|finding| finding.rule != "too-large"),
                "{}/{}",
                policy.name,
                case.name
            );
        }
    }
}

#[test]
fn no_refused_deletion_is_refused_in_a_move() {
    for policy in catalog::policies() {
        let refused = |case: &Case| case.operation == Operation::Delete && case.expect == Expectation::Deny;
        for mut case in Case::all(policy).unwrap().into_iter().filter(refused) {
            case.old_object["metadata"]["annotations"][kit::MOVE_ANNOTATION] = "".into();
            assert_eq!(
                Scene::new(policy, &case).built().unwrap().findings,
                [],
                "{}/{}",
                policy.name,
                case.name
            );
        }
    }
}

#[test]
fn a_refused_deletion_is_refused_to_a_controller_only_where_everyone_is_judged() {
    let mut sparing = Vec::new();
    for policy in catalog::policies() {
        let spares = policy.deleters != Deleters::Everyone;
        sparing.extend(spares.then_some(policy.name));
        let refused = |case: &Case| case.operation == Operation::Delete && case.expect == Expectation::Deny;
        for mut case in Case::all(policy).unwrap().into_iter().filter(refused) {
            case.pod = Some("manager-0".to_owned());
            for (account, is_denied) in
                [("orchard-system:manager", !spares), ("flux-system:kustomize-controller", true)]
            {
                case.user = Some(format!("system:serviceaccount:{account}"));
                let verdict = Scene::new(policy, &case).built().unwrap();
                assert_eq!(
                    !verdict.findings.is_empty(),
                    is_denied,
                    "{}/{} by {account}",
                    policy.name,
                    case.name
                );
            }
        }
    }
    assert_eq!(
        sparing,
        [
            "cluster-secrets",
            "credentials-in-use",
            "last-control-plane",
            "osp-reference",
            "teardown-order",
            "template-in-use"
        ]
    );
}

#[test]
fn a_blocker_is_found_behind_any_number_of_stale_ones() {
    let mut tried = 0;
    for policy in catalog::policies() {
        for mut case in
            Case::all(policy).unwrap().into_iter().filter(|case| case.operation == Operation::Delete)
        {
            let before = Scene::new(policy, &case).linked();
            // They sort first, and have all gone.
            for (original, number) in
                case.context.iter().flat_map(|it| (0..70).map(move |number| (it, number)))
            {
                let mut copy = original.clone();
                copy["metadata"]["name"] =
                    format!("a-{number}-{}", original["metadata"]["name"].as_str().unwrap()).into();
                case.stale.push(copy);
            }
            if before.is_denied() && case.failures.is_empty() {
                tried += 1;
                assert_eq!(
                    Scene::new(policy, &case).built().unwrap(),
                    before,
                    "{}/{}",
                    policy.name,
                    case.name
                );
            }
        }
    }
    assert!(tried > 50, "only {tried} cases were tried");
}

#[test]
fn the_annotation_that_a_denial_names_gets_past_it() {
    for policy in catalog::policies() {
        for mut case in Case::all(policy).unwrap() {
            let Some(way_out) = Scene::new(policy, &case).linked().way_out else { continue };
            let subject =
                if case.operation == Operation::Delete { &mut case.old_object } else { &mut case.object };
            subject["metadata"]["annotations"][kit::SKIP_ANNOTATION] = way_out.into();
            assert!(!Scene::new(policy, &case).linked().is_denied(), "{}/{}", policy.name, case.name);
        }
    }
}

#[test]
fn an_object_that_is_too_large_to_repair_is_not_passed_in_silence() {
    let policy = catalog::find("crs-binding-owner").unwrap().policy;
    let mut case =
        Case::all(policy).unwrap().into_iter().find(|it| it.name == "repair-with-warning-off").unwrap();
    case.object["metadata"]["annotations"]["filler"] = "x".repeat(600_000).into();
    let verdict = Scene::new(policy, &case).built().unwrap();
    assert_eq!((verdict.repaired, verdict.findings[0].rule.as_str()), (None, "too-large"));
}

#[test]
fn a_live_user_is_found_behind_any_number_that_are_being_moved() {
    let policy = catalog::find("credentials-in-use").unwrap().policy;
    let mut case = Case::all(policy).unwrap().into_iter().find(|it| it.name == "linode-cluster").unwrap();
    let (core, infrastructure) = ("cluster.x-k8s.io/v1beta2", "infrastructure.cluster.x-k8s.io/v1beta1");
    let names = || (100..200).map(|number| format!("site-{number}"));
    let owners =
        names().map(|name| json!({"apiVersion": infrastructure, "kind": "HetznerCluster", "name": name}));
    case.old_object["metadata"]["ownerReferences"] = owners.collect();
    case.context.clear();
    for name in names() {
        let owner = json!({"apiVersion": core, "kind": "Cluster", "name": name});
        let metadata = json!({"name": name, "namespace": "team-a", "ownerReferences": [owner]});
        let spec = json!({"paused": name != "site-199", "hetznerSecretRef": {"name": "login"}});
        for (api_version, kind) in [(core, "Cluster"), (infrastructure, "HetznerCluster")] {
            case.context
                .push(json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}));
        }
    }
    let findings = Scene::new(policy, &case).built().unwrap().findings;
    assert_eq!(Vec::from_iter(findings.iter().map(|it| it.rule.as_str())), ["credentials-needed"]);
}

#[test]
fn a_tenant_with_a_variable_for_each_of_thousands_of_clusters_is_checked_to_its_end() {
    let policy = catalog::find("lieutenant-config").unwrap().policy;
    let mut case =
        Case::all(policy).unwrap().into_iter().find(|it| it.name == "template-past-the-limits").unwrap();
    let token = |number| json!({"name": format!("ACCESS_TOKEN_{number}"), "valueFrom": {"secretKeyRef": {"name": "s", "key": "k"}}});
    let variables: Vec<_> =
        (0..8_000).map(token).chain([json!({"name": "COMMODORE_API_TOKEN", "value": "x"})]).collect();
    case.object["spec"] =
        json!({"compilePipeline": {"enabled": true}, "gitRepoTemplate": {"ciVariables": variables}});
    let findings = Scene::new(policy, &case).built().unwrap().findings;
    assert_eq!(Vec::from_iter(findings.iter().map(|it| it.rule.as_str())), ["pipeline-variable-conflict"]);
}

#[test]
fn in_monitor_mode_a_repair_is_not_said_to_have_been_made() {
    let policy = catalog::find("crs-binding-owner").unwrap().policy;
    let repairs = Case::all(policy).unwrap().into_iter().filter(|case| case.expect == Expectation::Repair);
    let mut warnings = Vec::new();
    for mut case in repairs {
        case.settings["policyMode"] = "monitor".into();
        let reply = Scene::new(policy, &case).validate().unwrap().reply;
        warnings.extend(
            serde_json::from_slice::<ValidationResponse>(&reply).unwrap().warnings.unwrap_or_default(),
        );
    }
    assert!(
        !warnings.is_empty() && warnings.iter().all(|it| it.starts_with("bulkhead would repair this")),
        "{warnings:?}"
    );
}
