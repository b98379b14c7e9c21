//! Variations of the cases that are too long to keep in a file, or that every policy must treat alike.

use bulkhead_casebook::{Case, Expectation, Scene};
use kit::{Deleters, Operation, Policy};
use kubewarden_policy_sdk::response::ValidationResponse;
use serde_json::json;

use crate::support::named_case;

fn cases_where(policy: &Policy, is_wanted: fn(&Case) -> bool) -> impl Iterator<Item = Case> {
    Case::all(policy).unwrap().into_iter().filter(is_wanted)
}

fn is_refused_deletion(case: &Case) -> bool {
    case.operation == Operation::Delete && case.expect == Expectation::Deny
}

#[test]
fn a_crowd_of_look_alikes_in_the_cluster_does_not_use_up_the_object_s_entries() {
    for policy in catalog::policies() {
        for mut case in cases_where(policy, |case| case.operation == Operation::Update) {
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
        for mut case in cases_where(policy, is_refused_deletion) {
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
        if spares {
            sparing.push(policy.name);
        }
        // `deletion-budget` refuses some deletions only when the garbage collector or a retrying tool sends them.
        let is_refused_to_a_person = |case: &Case| {
            Scene::new(policy, &Case { user: None, pod: None, ..case.clone() }).linked().is_denied()
        };
        for mut case in cases_where(policy, is_refused_deletion).filter(is_refused_to_a_person) {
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
            "deletion-budget",
            "last-control-plane",
            "osp-reference",
            "protected-pools",
            "teardown-order",
            "template-in-use"
        ]
    );
}

#[test]
fn a_blocker_is_found_behind_any_number_of_stale_ones() {
    let mut tried = 0;
    // The deletion budget is a share of the listed Clusters, so these copies would raise it.
    for policy in catalog::policies().filter(|policy| policy.name != "deletion-budget") {
        for mut case in cases_where(policy, |case| case.operation == Operation::Delete) {
            let before = Scene::new(policy, &case).linked();
            // The copies sort before the real objects, and exist only in stale lists.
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
    let (policy, mut case) = named_case("crs-binding-owner", "repair-with-warning-off");
    case.object["metadata"]["annotations"]["filler"] = "x".repeat(600_000).into();
    let verdict = Scene::new(policy, &case).built().unwrap();
    assert_eq!((verdict.repaired, verdict.findings[0].rule.as_str()), (None, "too-large"));
}

#[test]
fn a_live_user_is_found_behind_any_number_that_are_being_moved() {
    let (policy, mut case) = named_case("credentials-in-use", "linode-cluster");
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
    let (policy, mut case) = named_case("lieutenant-config", "template-past-the-limits");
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
    let repairs = cases_where(policy, |case| case.expect == Expectation::Repair);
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
