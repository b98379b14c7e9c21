//! `--cluster`, against a mock. `make e2e` runs it against a real API server.

use serde_json::{Value, json};

use crate::mock::Mock;
use crate::support::{BLANK, Desk, Run, blank_pool, checkout, cluster, documents, object, secret, user_of};

fn machine(name: &str, network: Value) -> Value {
    let value = json!({"cloudProvider": "hetzner", "cloudProviderSpec": {"networks": [network]}});
    object("cluster.k8s.io/v1alpha1", "Machine", name, json!({"providerSpec": {"value": value}}))
}

fn fleet() -> Vec<Value> {
    let from_secret = json!({"secretKeyRef": {"namespace": "default", "name": "login", "key": "absent"}});
    vec![
        machine("sound", json!("net")),
        machine("a", json!("")),
        machine("b", from_secret),
        secret(),
        user_of("login"),
    ]
}

const SCAN: &str = "--cluster --policy hetzner-network";

#[test]
fn a_scan_pages_only_reads_and_lists_no_secrets() {
    let mock = Mock::start(fleet(), &[]);
    let run = mock.desk.check(SCAN).finds(1, &[BLANK, "deny broken-network-reference CREATE b"]);
    assert_eq!((&run.json()["checked"], run.stderr.as_str()), (&json!(3), ""));
    mock.desk.check("--cluster");
    let requests = mock.requests.lock().unwrap();
    assert!(requests.iter().all(|request| request.starts_with("GET ")));
    assert!(requests.iter().any(|request| request.ends_with("machines?&limit=500&continue=page%3D2")));
    assert!(requests.iter().filter(|it| it.contains("secrets")).all(|it| it.ends_with("/secrets/login")));
}

#[test]
fn what_is_forbidden_is_named_and_denies_nothing() {
    let mock = Mock::start(fleet(), &[("secrets", 403)]);
    mock.desk
        .check(SCAN)
        .finds(1, &[BLANK, "warn lookup-failed CREATE b"])
        .says("not allowed to get secrets");
    let mock = Mock::start(fleet(), &[("machines", 403)]);
    mock.desk
        .check(SCAN)
        .says("not allowed to list machines.cluster.k8s.io")
        .cannot_check("found no objects");
}

#[test]
fn throttling_a_brief_outage_and_an_expired_page_are_tried_again() {
    for refusals in [&[("machines", 429)], &[("machines", 503)], &[("continue", 410)]] {
        let run = Mock::start(fleet(), refusals).desk.check(SCAN);
        assert_eq!((&run.json()["checked"], run.stderr.as_str()), (&json!(3), ""));
    }
}

#[test]
fn other_failures_mean_that_it_could_not_check() {
    Mock::start(fleet(), &[("continue", 500)])
        .desk
        .check(SCAN)
        .cannot_check("machines.cluster.k8s.io: the API server answered 500");
    Mock::start(fleet(), &[("/", 401)])
        .desk
        .check(SCAN)
        .cannot_check("does not accept the kubeconfig's credentials");
    Desk::new().check(SCAN).cannot_check("no kubeconfig was found; set KUBECONFIG");
    let run =
        Desk::new().with(".kube/config", "users: hunter2").check(SCAN).cannot_check("not a valid kubeconfig");
    assert!(!run.stderr.contains("hunter2"));
}

#[test]
fn files_are_judged_against_the_cluster_and_replace_its_copies() {
    let desk = Mock::start(fleet(), &[])
        .desk
        .with("secret.yaml", secret().to_string())
        .with("moved.yaml", user_of("other").to_string());
    let arguments = "--cluster --delete secret.yaml";
    let linked = desk.check(arguments).finds(1, &["deny credentials-needed DELETE login"]);
    desk.check(&format!("{arguments} --context moved.yaml")).finds(0, &[]);
    if cfg!(feature = "modules") {
        let mut command = desk.command(&format!("check --format json {arguments} --modules"));
        assert_eq!(Run::of(command.arg(checkout("artifacts/wasm"))).stdout, linked.stdout);
    }
}

#[test]
fn a_deletion_meets_the_finalizers_and_owners_that_only_the_cluster_has() {
    let manifest = cluster("edge", json!({"paused": true}));
    let (mut stored, mut user) = (manifest.clone(), user_of("login"));
    stored["metadata"]["finalizers"] = json!(["cluster.cluster.x-k8s.io"]);
    user["metadata"]["ownerReferences"] =
        json!([{"apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Cluster", "name": "edge"}]);
    let desk =
        Mock::start(vec![stored, user], &[]).desk.with("gone.yaml", documents(&[&manifest, &secret()]));
    assert_eq!(desk.check("--delete gone.yaml --cluster --policy paused-deletion").code, 1);
    let run = desk.check("--delete gone.yaml --cluster --policy credentials-in-use");
    run.finds(0, &["warn credentials-needed DELETE login"]).says("delete Cluster default/edge, then Secret");
}

#[test]
fn a_kind_that_no_table_lists_is_judged_as_the_cluster_has_it() {
    let (group, kind) = ("infrastructure.cluster.x-k8s.io", "ProxmoxMachineTemplate");
    let manifest = object(&format!("{group}/v1alpha1"), kind, "nodes", json!({}));
    let spec = json!({"template": {"spec": {"infrastructureRef": {"apiGroup": group, "kind": kind, "name": "nodes"}}}});
    let pool = object("cluster.x-k8s.io/v1beta2", "MachineDeployment", "workers", spec);
    let delete = |stored: Value| {
        Mock::start(vec![stored, pool.clone()], &[])
            .desk
            .with("t.yaml", manifest.to_string())
            .check("--delete t.yaml --cluster")
    };
    delete(manifest.clone()).finds(1, &["deny template-needed DELETE nodes"]);
    let mut of_topology = manifest.clone();
    of_topology["metadata"]["labels"] = json!({"topology.cluster.x-k8s.io/owned": ""});
    delete(of_topology).finds(0, &[]);
}

#[test]
fn the_kubeconfig_is_found_as_kubectl_finds_it() {
    let desk =
        Mock::start(fleet(), &[]).desk.with("a.yaml", blank_pool()).with("first", "current-context: team");
    let namespace = |run: Run| run.json()["findings"][0]["object"]["namespace"].clone();
    assert_eq!(
        namespace(desk.check("a.yaml --cluster --kubeconfig .kube/config --kube-context team")),
        "team"
    );
    let mut merged = desk.command("check a.yaml --cluster --format json");
    assert_eq!(namespace(Run::of(merged.env("KUBECONFIG", "absent:first:.kube/config"))), "team");

    let proxy = Mock::start(Vec::new(), &[("", 403)]);
    let config: Value =
        serde_json::from_slice(&std::fs::read(proxy.desk.path(".kube/config")).unwrap()).unwrap();
    let address = config["clusters"][0]["cluster"]["server"].as_str().unwrap();
    Run::of(merged.env("HTTPS_PROXY", address)).finds(1, &[BLANK]);
    assert!(proxy.requests.lock().unwrap().is_empty());
}
