//! What a change does to the fleet, and the warnings about that.

use serde_json::{Value, json};

use crate::site::Site;
use crate::support::{Desk, object};

const POOL: &str = "MachineDeployment.spec.template.spec";
const TOPOLOGY: &str = "Cluster.spec.topology";

fn plan(after: &Site, before: &Site) -> String {
    let stdout = after.desk_after(before).run("check new --base old").stdout;
    stdout.split_once("Plan: ").unwrap().1.to_owned()
}

#[test]
fn the_plan_names_each_change_to_a_plain_cluster() {
    let before = Site::plain();
    for (path, value, words) in [
        ("MachineDeployment.spec.replicas".to_owned(), json!(5), "pool workers scaled from 2 to 5"),
        (
            format!("{POOL}.version"),
            json!("v1.33.4"),
            "pool workers upgraded from v1.33.2 to v1.33.4; pool workers replaced",
        ),
        (format!("{POOL}.infrastructureRef.name"), json!("large"), "pool workers replaced"),
        (
            "KubeadmControlPlane.spec.version".to_owned(),
            json!("v1.34.0"),
            "control plane upgraded from v1.33.2 to v1.34.0",
        ),
        ("KubeadmControlPlane.spec.replicas".to_owned(), json!(5), "control plane scaled from 3 to 5"),
        (
            "KubeadmControlPlane.spec.kubeadmConfigSpec".to_owned(),
            json!({"ntp": {"enabled": true}}),
            "control plane replaced",
        ),
    ] {
        let expected = format!("0 creates, 1 update, 0 deletes\n  Cluster fleet/shop: {words}\n");
        assert_eq!(plan(&before.clone().set(&path, value), &before), expected);
    }
    let in_place = before.clone().set(&format!("{POOL}.deletion"), json!({"nodeDrainTimeoutSeconds": 60}));
    assert_eq!(plan(&in_place, &before), "0 creates, 1 update, 0 deletes\n");
    assert!(
        plan(&before.clone().without("MachineDeployment"), &before).ends_with("shop: pool workers removed\n")
    );
    assert_eq!(
        plan(&before, &Site(Vec::new())),
        "7 creates, 0 updates, 0 deletes\n  Cluster fleet/shop: created\n"
    );
    assert_eq!(
        plan(&Site(Vec::new()), &before),
        "0 creates, 0 updates, 7 deletes\n  Cluster fleet/shop: destroyed\n"
    );
}

#[test]
fn the_plan_of_a_topology_is_in_the_json() {
    let after = Site::from_class()
        .set(&format!("{TOPOLOGY}.version"), "v1.34.1")
        .set(&format!("{TOPOLOGY}.workers.machineDeployments.0.name"), "api");
    let changes = json!([
        {"part": "cluster", "action": "upgraded", "from": "v1.33.2", "to": "v1.34.1"},
        {"part": "pool", "name": "api", "action": "added"},
        {"part": "pool", "name": "web", "action": "removed"},
    ]);
    let clusters = json!([{"namespace": "fleet", "name": "shop", "changes": changes, "holders": []}]);
    let plan = &after.after(&Site::from_class()).json()["plan"];
    assert_eq!(*plan, json!({"creates": 0, "updates": 1, "deletes": 0, "clusters": clusters}));
    assert_eq!(after.check().json()["plan"], Value::Null);
}

#[test]
fn kubermatic_s_pools_and_clusters_are_in_the_plan() {
    let site = |size: &str, version: &str| {
        let spec = json!({"replicas": 1, "template": {"spec": {"providerSpec": {"value": {"cloudProviderSpec": {"size": size}}}}}});
        let cluster = object("kubermatic.k8c.io/v1", "Cluster", "x7", json!({"version": version}));
        Site(vec![object("cluster.k8s.io/v1alpha1", "MachineDeployment", "web", spec), cluster])
    };
    let expected = "0 creates, 2 updates, 0 deletes\n  Cluster x7: upgraded from 1.33.2 to 1.34.0\n  Pools in default: pool web replaced\n";
    assert_eq!(plan(&site("l", "1.34.0"), &site("m", "1.33.2")), expected);
}

#[test]
fn a_destroyed_cluster_is_a_warning_that_can_be_raised_or_skipped() {
    let (before, warned) = (Site::from_class(), ["warn cluster-destroyed DELETE shop"]);
    before
        .clone()
        .set("Cluster.metadata.name", "store")
        .after(&before)
        .finds(0, &warned)
        .says("a rename to Cluster fleet/store");
    let moved = before.clone().without("ClusterClass").set("Cluster.metadata.namespace", "team");
    moved
        .after(&before.clone().without("ClusterClass"))
        .finds(0, &warned)
        .says("a move to Cluster team/shop");

    let after = before.clone().without("Cluster");
    let values = "policies: {fleet-changes: {settings: {severity: {cluster-destroyed: deny}}}}";
    let desk = after.desk_after(&before).with("values.yaml", values);
    desk.check("new --base old").finds(0, &warned).says("destroys Cluster fleet/shop");
    desk.check("new --base old --fail-on warn").finds(1, &warned);
    desk.check("new --base old --settings values.yaml").finds(1, &["deny cluster-destroyed DELETE shop"]);
    let plan = desk.check("new --base old --no-prune").finds(0, &[]).json()["plan"].take();
    assert_eq!(plan["clusters"][0]["changes"], json!([{"part": "cluster", "action": "leftRunning"}]));
    let skipping = before.set("Cluster.metadata.annotations", json!({"bulkhead/skip": "cluster-destroyed"}));
    after.after(&skipping).finds(0, &[]).says("turned off cluster-destroyed");
}

#[test]
fn a_template_that_is_edited_in_place_is_a_warning_unless_the_pool_rolls_anyway() {
    let (before, edited) = (Site::plain(), ["warn template-edited UPDATE workers"]);
    before
        .clone()
        .set("OpenStackMachineTemplate.spec.template.spec.flavor", "l")
        .after(&before)
        .finds(0, &edited);
    before
        .clone()
        .set("OpenStackMachineTemplate.metadata.labels", json!({"a": "b"}))
        .after(&before)
        .finds(0, &[]);
    let bootstrap = before.clone().set("KubeadmConfigTemplate.spec.template.spec.format", "cloud-config");
    bootstrap.after(&before).finds(0, &edited).says("MachineDeployment fleet/workers keeps its machines");
    bootstrap.set(&format!("{POOL}.version"), "v1.33.3").after(&before).finds(0, &[]);
}

#[test]
fn versions_go_forward_one_minor_at_a_time_and_the_control_plane_first() {
    let step = ["warn unsupported-version-step UPDATE shop"];
    for (version, is_sound) in [
        ("v1.33.5", true),
        ("v1.34.0+rke2r1", true),
        ("${NEXT}", true),
        ("v1.35.0", false),
        ("v1.33.1", false),
        ("1.32", false),
    ] {
        for (before, path) in [(Site::plain(), "KubeadmControlPlane.spec"), (Site::from_class(), TOPOLOGY)] {
            let after = before.clone().set(&format!("{path}.version"), version);
            after.after(&before).finds(0, if is_sound { &[] } else { &step });
        }
    }
    let chaining = Site::from_class()
        .set("ClusterClass.spec.kubernetesVersions", json!(["v1.33.2", "v1.34.0", "v1.35.0"]));
    chaining.clone().set(&format!("{TOPOLOGY}.version"), "v1.35.0").after(&chaining).finds(0, &[]);

    let ahead = Site::plain().set(&format!("{POOL}.version"), "v1.34.0");
    ahead.after(&Site::plain()).finds(0, &["warn workers-newer UPDATE workers"]);
    ahead.clone().set("KubeadmControlPlane.spec.version", "v1.34.0").after(&Site::plain()).finds(0, &[]);
    ahead.clone().set("MachineDeployment.spec.replicas", 9).after(&ahead).finds(0, &[]);
}

#[test]
fn replicas_are_left_to_the_autoscaler() {
    let sizes = |least, most| {
        let key = |end| format!("cluster.x-k8s.io/cluster-api-autoscaler-node-group-{end}-size");
        json!({key("min"): least, key("max"): most})
    };
    let scaled =
        |least, most| Site::plain().set("MachineDeployment.metadata.annotations", sizes(least, most));
    scaled("1", "9").after(&Site::plain()).finds(0, &["warn autoscaled-replicas UPDATE workers"]);
    scaled("1", "9").after(&scaled("1", "5")).finds(0, &[]);
    scaled("2", "2").check().finds(0, &[]);
    scaled("1", "9").set("MachineDeployment.spec.replicas", Value::Null).check().finds(0, &[]);
    let in_topology = format!("{TOPOLOGY}.workers.machineDeployments.0.metadata.annotations");
    Site::from_class()
        .set(&in_topology, sizes("1", "9"))
        .check()
        .finds(0, &["warn autoscaled-replicas CREATE shop"]);
}

#[test]
fn a_required_variable_without_a_default_must_stay() {
    let keeping = |name| {
        Site::from_class().set(&format!("{TOPOLOGY}.variables"), json!([{"name": name, "value": "a"}]))
    };
    keeping("zone").after(&Site::from_class()).finds(0, &[]);
    keeping("size")
        .after(&Site::from_class())
        .finds(0, &["warn required-variable-dropped UPDATE shop"])
        .says("zone");
}

#[test]
fn markdown_has_the_findings_and_the_plan_and_fits_in_a_comment() {
    let before = Site::from_class();
    let after = before.clone().set("Cluster.metadata.name", "<b>@team *x* www.example.com #1");
    insta::assert_snapshot!(after.desk_after(&before).run("check new --base old --format markdown").stdout);

    let crowd = (0..900).map(|number| before.0[2].to_string().replace("shop", &format!("shop-{number}")));
    let desk = Desk::new().with("old.yaml", crowd.collect::<String>()).with("new.yaml", "");
    let comment = desk.run("check new.yaml --base old.yaml --format markdown").says("more, which").stdout;
    assert!(comment.len() < 65_536);
}
