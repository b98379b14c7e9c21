//! Velero backups.

use bulkhead::FileName;
use bulkhead::input::backup;
use bulkhead::limits::{ARCHIVE, ArchiveLimits, MIB};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::support::{Desk, cluster, object};

const CLUSTERS: &str = "clusters.cluster.x-k8s.io";
const BINDINGS: &str = "clusterresourcesetbindings.addons.cluster.x-k8s.io";
const CLUSTERS_FIRST: &str = "--restore-resource-priorities clusters.cluster.x-k8s.io";

fn pack(files: &[(String, String)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (path, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, path, text.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// Writes each object twice, as Velero does.
pub fn backup_of(objects: &[(&str, &Value)]) -> Vec<u8> {
    let files = objects.iter().flat_map(|(resource, object)| {
        let name = object["metadata"]["name"].as_str().unwrap();
        let file = |version| {
            (format!("resources/{resource}/{version}namespaces/default/{name}.json"), object.to_string())
        };
        ["", "v1beta1-preferredversion/"].map(file)
    });
    pack(&Vec::from_iter(files.chain([("metadata/version".into(), "1.1.0".into())])))
}

/// Returns a binding that names its Cluster only in an owner reference, which Velero drops.
fn binding() -> Value {
    let mut binding =
        object("addons.cluster.x-k8s.io/v1beta1", "ClusterResourceSetBinding", "edge", json!({}));
    binding["metadata"]["ownerReferences"] =
        json!([{"apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Cluster", "name": "edge"}]);
    binding
}

fn paused_backup() -> Vec<u8> {
    let pod = object("v1", "Pod", "web", json!({}));
    backup_of(&[
        (CLUSTERS, &cluster("edge", json!({"paused": true}))),
        (BINDINGS, &binding()),
        ("pods", &pod),
    ])
}

#[test]
fn the_order_of_the_restore_decides_between_refusal_and_repair() {
    let desk = Desk::new().with("b.tar.gz", paused_backup());
    let report = desk.check("b.tar.gz").finds(1, &["deny unlinked-binding CREATE edge"]).json();
    assert_eq!((&report["checked"], &report["findings"][0]["file"]), (&json!(3), &json!("b.tar.gz")));
    desk.check(&format!("b.tar.gz {CLUSTERS_FIRST}")).finds(0, &["warn binding-relinked CREATE edge"]);
    // The second half of Velero's default order still applies, and restores Clusters last.
    desk.check("b.tar.gz --restore-resource-priorities secrets")
        .finds(1, &["deny unlinked-binding CREATE edge"]);
    desk.check(&format!("b.tar.gz --restore-resource-priorities=-,{BINDINGS}"))
        .finds(0, &["warn binding-relinked CREATE edge"]);
    desk.pipe("check -", paused_backup())
        .says(&format!("<stdin>: resources/{BINDINGS}/namespaces/default/edge.json"));
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1);
}

#[test]
fn what_exists_already_is_left_alone_and_seen_by_the_rest() {
    let desk = Desk::new()
        .with("b.tar.gz", paused_backup())
        .with("there.yaml", cluster("edge", json!({})).to_string());
    desk.check("b.tar.gz --context there.yaml")
        .finds(0, &["warn binding-relinked CREATE edge"])
        .says("skip 1 object");
}

#[test]
fn unpaused_clusters_are_named_and_other_faults_only_warn() {
    let spec = json!({"providerSpec": {"value": {"cloudProvider": "hetzner", "cloudProviderSpec": {"networks": [""]}}}});
    let mut machine = object("cluster.k8s.io/v1alpha1", "Machine", "a", spec);
    // If the restore kept this field, it would exempt the Machine from every rule.
    machine["metadata"]["deletionTimestamp"] = json!("2026-01-01T00:00:00Z");
    let backup = backup_of(&[(CLUSTERS, &cluster("edge", json!({}))), ("machines.cluster.k8s.io", &machine)]);
    let run = Desk::new().pipe("check - --format json --policy hetzner-network,velero-restore", backup);
    run.finds(0, &["warn blank-network CREATE a", "warn restored-unpaused CREATE edge"]);
}

#[test]
fn a_damaged_backup_is_not_judged_in_part() {
    let whole = paused_backup();
    let one_file = |path: &str, text: &str| pack(&[(path.into(), text.into())]);
    for (bytes, cause) in [
        (whole[..whole.len() - 6].to_vec(), "cut short"),
        (one_file("chart/Chart.yaml", "name: x"), "not a Velero backup"),
        (
            one_file("resources/secrets/namespaces/a/b.json", "{\"data\": hunter2"),
            "b.json: not valid JSON at line 1",
        ),
    ] {
        let run = Desk::new().pipe("check - --format json", bytes).finds(2, &[]).cannot_check(cause);
        assert!(!run.stderr.contains("hunter2"));
    }
    Desk::new().pipe("check - --delete", whole).cannot_check("a backup cannot be combined with");
}

#[test]
fn each_limit_refuses() {
    let long_name = pack(&[("x".repeat(2 * MIB as usize), String::new())]);
    for (bytes, limits, cause) in [
        (paused_backup(), ArchiveLimits { unpacked_bytes: 2_000, ..ARCHIVE }, "it unpacks to more than"),
        (paused_backup(), ArchiveLimits { entry_bytes: 20, ..ARCHIVE }, "edge.json is larger than"),
        (paused_backup(), ArchiveLimits { kept_bytes: 300, ..ARCHIVE }, "the objects that policies read"),
        (long_name, ArchiveLimits { entry_bytes: 20, ..ARCHIVE }, "a part of it is larger"),
    ] {
        let error = backup::read(&FileName::Stdin, &bytes[..], limits).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
