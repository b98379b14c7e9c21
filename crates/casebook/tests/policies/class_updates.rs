//! Updates of a ClusterClass that has a large fleet.

use bulkhead_casebook::{Case, Scene, module};
use kit::{Policy, Request, Severity, Verdict};
use serde_json::{Value, json};

use crate::support::named_case;

/// This template takes about 10,000 steps a run, so the work limit at admission is reached after 300 runs.
const COSTLY: &str = "[{{ range until 400 }}{port: {{ . }}, zone: {{ $.site.zone }}, for: {{ $.builtin.cluster.name }}}, {{ end }}]";

/// The update makes a patch read `sshKey`, which only the last Cluster lacks, and adds [`COSTLY`] to it.
fn update(clusters: usize, zones: usize) -> (&'static Policy, Case) {
    let (policy, mut case) = named_case("class-patches", "update-breaks-live-cluster");
    let site = json!({"name": "site", "required": true, "schema": {"openAPIV3Schema": {"type": "object"}}});
    for class in [&mut case.object, &mut case.old_object] {
        class["spec"]["variables"].as_array_mut().unwrap().push(site.clone());
    }
    let operations = &mut case.object["spec"]["patches"][0]["definitions"][0]["jsonPatches"];
    let costly = json!({"op": "add", "path": "/spec/template/spec/rules", "valueFrom": {"template": COSTLY}});
    operations.as_array_mut().unwrap().push(costly);
    let model = case.context.pop().unwrap();
    case.context.extend((1..=clusters).map(|number| {
        let site =
            json!({"name": "site", "value": {"zone": number % zones, "address": format!("host-{number}")}});
        let key = (number < clusters).then(|| json!({"name": "sshKey", "value": "operators"}));
        let mut cluster = model.clone();
        cluster["metadata"]["name"] = format!("site-{number:04}").into();
        cluster["spec"]["topology"]["variables"] = Value::from_iter([site].into_iter().chain(key));
        cluster
    }));
    (policy, case)
}

fn broken(verdict: &Verdict) -> Vec<&str> {
    let denials = verdict.findings.iter().filter(|finding| finding.severity == Severity::Deny);
    denials.map(|finding| finding.blocker.as_ref().unwrap().name.as_str()).collect()
}

fn is_cut_short(verdict: &Verdict) -> bool {
    verdict.findings.iter().any(|finding| finding.rule == "patches-too-complex")
}

#[test]
fn admission_reaches_the_last_of_3000_clusters_in_100_groups() {
    let (policy, case) = update(3_000, 99);
    let verdict = Scene::new(policy, &case).built().unwrap();
    assert_eq!(broken(&verdict), ["site-3000"]);
    assert!(!is_cut_short(&verdict));
}

#[test]
fn only_admission_stops_short_of_the_last_of_many_groups() {
    let (policy, case) = update(1_200, 1_200);
    let scene = Scene::new(policy, &case);
    let admitted = scene.built().unwrap();
    assert!(broken(&admitted).is_empty() && is_cut_short(&admitted));
    let request = Request { is_whole_change: true, ..scene.request() };
    let checked = scene.with_host(|host| module(policy).judge(&request, scene.settings(), host)).unwrap();
    assert_eq!(broken(&checked), ["site-1200"]);
    assert!(!is_cut_short(&checked));
}

/// Every Cluster has its own value for [`COSTLY`], which both versions append to the list that the update edits.
fn edit_beside_costly_patch(name: &str, clusters: usize) -> (&'static Policy, Case) {
    let (policy, mut case) = named_case("class-patches", name);
    let site = json!({"name": "site", "required": true, "schema": {"openAPIV3Schema": {"type": "object"}}});
    let mut costly = case.object["spec"]["patches"][0].clone();
    costly.as_object_mut().unwrap().remove("enabledIf");
    costly["name"] = "costly".into();
    let path = "/spec/template/spec/preKubeadmCommands/-";
    costly["definitions"][0]["jsonPatches"] =
        json!([{"op": "add", "path": path, "valueFrom": {"template": COSTLY}}]);
    for class in [&mut case.object, &mut case.old_object] {
        for (list, item) in [("variables", &site), ("patches", &costly)] {
            let items = class["spec"][list].as_array().into_iter().flatten();
            class["spec"][list] = Value::from_iter(items.chain([item]).cloned());
        }
    }
    let model = case.context[0].clone();
    case.context.retain(|it| it["kind"] != "Cluster");
    case.context.extend((1..=clusters).map(|number| {
        let mut cluster = model.clone();
        cluster["metadata"]["name"] = format!("site-{number:04}").into();
        cluster["spec"]["topology"]["variables"] = json!([{"name": "site", "value": {"zone": number}}]);
        cluster
    }));
    (policy, case)
}

#[test]
fn a_patch_that_no_cluster_turns_on_is_cleared_for_3000_that_all_differ() {
    let (policy, case) = edit_beside_costly_patch("new-patch-on-for-few", 3_000);
    assert_eq!(Scene::new(policy, &case).built().unwrap().findings, []);
}

#[test]
fn a_fleet_too_costly_to_count_is_still_said_to_roll() {
    let (policy, case) = edit_beside_costly_patch("edited-patch-rolls-fleet", 3_000);
    let verdict = Scene::new(policy, &case).built().unwrap();
    let [finding] = verdict.findings.as_slice() else { panic!("{:?}", verdict.findings) };
    assert!(finding.rule == "class-rolls-clusters" && finding.problem.contains("at least"), "{finding}");
}

#[test]
fn a_new_template_is_counted_for_all_of_3000_clusters() {
    let (policy, case) = edit_beside_costly_patch("edited-patch-rolls-fleet", 3_000);
    let mut case = Case { object: case.old_object.clone(), ..case };
    case.object["spec"]["workers"]["machineDeployments"][0]["infrastructure"]["templateRef"]["name"] =
        "next".into();
    let verdict = Scene::new(policy, &case).built().unwrap();
    assert!(verdict.findings[0].problem.contains("in 3000 running Clusters"), "{:?}", verdict.findings);
}
