//! Real ClusterClasses and what Cluster API made of them, which may not be copied into this repository.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use e2e::api::{objects, text};
use e2e::{announce, read};
use serde_json::{Value, json};

use super::comparison::{Trial, agrees, is_unknown};

fn folder() -> PathBuf {
    Path::new(&std::env::var_os("UPSTREAM").expect("UPSTREAM is not set")).join("classes")
}

fn rows(file: &str) -> Vec<Value> {
    read(folder().join(file)).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Returns the ClusterClasses that upstream accepts, by file, each followed by its templates.
pub fn classes() -> BTreeMap<String, Vec<Value>> {
    let findings = read(folder().join("FINDINGS.tsv"));
    let accepted = findings.lines().filter_map(|line| Some(line.split_once("\taccepted\t")?.0));
    let load = |file: &str| {
        let mut objects = objects(&read(folder().join(file)));
        objects.retain(|it| it["kind"] == "ClusterClass" || text(&it["kind"]).ends_with("Template"));
        objects.sort_by_key(|it| it["kind"] != "ClusterClass");
        (file.to_owned(), objects)
    };
    accepted.map(load).collect()
}

#[test]
#[ignore = "needs upstream's files: make upstream"]
fn upstreams_classes_are_not_denied() {
    let classes = classes();
    assert!(classes.len() > 60);
    for (file, objects) in classes {
        let mut trial = Trial::new(objects, json!({}));
        // Manifests lack the providers' defaults.
        trial.objects.iter_mut().for_each(|object| object["metadata"]["uid"] = Value::Null);
        assert_eq!(trial.denials(&trial.objects[0]), [""; 0], "{file}");
    }
}

#[test]
#[ignore = "needs upstream's files: make upstream"]
fn upstreams_rendered_specs_are_ours() {
    let (classes, mut counts) = (classes(), [0, 0]);
    for row in rows("RENDERED.jsonl").iter().filter(|row| row["specs"].is_object()) {
        let mut objects = classes[text(&row["class"])].clone();
        // The recorded results were rendered without the external patches.
        objects[0]["spec"]["patches"]
            .as_array_mut()
            .into_iter()
            .for_each(|it| it.retain(|it| it["external"].is_null()));
        let namespace = text(&row["cluster"]["metadata"]["namespace"]);
        let specs = row["specs"].to_string();
        let specs = if namespace == "default" { specs } else { specs.replace(namespace, "default") };
        let compared =
            Trial::new(objects, row["cluster"].clone()).compare(&serde_json::from_str(&specs).unwrap());
        let compared = compared.unwrap_or_else(|why| panic!("{} ({}): {why}", row["class"], row["origin"]));
        counts = [counts[0] + compared[0], counts[1] + compared[1]];
    }
    announce(&format!("{} specs agree, of which {} are wholly known", counts[0], counts[1]));
    assert!(counts[1] * 4 >= counts[0] * 3);
}

#[test]
#[ignore = "needs upstream's files: make upstream"]
fn upstreams_expressions_give_our_results() {
    let rows = rows("EXPRESSIONS.jsonl");
    let mut unknown = Vec::new();
    for row in &rows[1..] {
        let trial = trial_of(&rows[0], row);
        let (is_denied, spec) =
            (!trial.denials(&trial.cluster).is_empty(), trial.specs().unwrap().remove(0).1);
        let expected = match (&row["enabled"], row.get("after")) {
            (_, Some(after)) => after.clone(),
            (Value::Bool(false), _) => json!({}),
            (Value::Bool(true), _) => json!({"out": "on"}),
            _ => json!({"out": row["value"]}),
        };
        if is_denied || !is_unknown(&spec["out"]) && !spec.is_null() {
            assert!(
                if row["error"].is_string() { is_denied } else { !is_denied && agrees(&spec, &expected) },
                "{row}: {spec}"
            );
        } else {
            unknown.push(row.to_string().chars().take(100).collect::<String>());
        }
    }
    announce(&format!("{} of {} expressions are unknown: {unknown:#?}", unknown.len(), rows.len() - 1));
    assert!(unknown.len() * 10 < rows.len());
}

/// A ClusterClass with this one expression or operation. `given` has the schemas and the values.
fn trial_of(given: &Value, row: &Value) -> Trial {
    let operation = match ["template", "variable"].into_iter().find(|key| row[key].is_string()) {
        Some(key) => json!({"op": "add", "path": "/spec/template/spec/out", "valueFrom": {key: row[key]}}),
        None if row["op"].is_string() => json!({"op": row["op"], "path": row["path"], "value": row["value"]}),
        None => json!({"op": "add", "path": "/spec/template/spec/out", "value": "on"}),
    };
    let (version, kind) = ("infrastructure.cluster.x-k8s.io/v1beta2", "DevClusterTemplate");
    let selector =
        json!({"apiVersion": version, "kind": kind, "matchResources": {"infrastructureCluster": true}});
    let named = |key: &str, entry: fn(&String, &Value) -> Value| {
        Vec::from_iter(given[key].as_object().unwrap().iter().map(|(name, it)| entry(name, it)))
    };
    let class = json!({
        "apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "ClusterClass", "metadata": {"name": "c"},
        "spec": {
            "infrastructure": {"templateRef": {"apiVersion": version, "kind": kind, "name": "t"}},
            "variables": named("schemas", |name, schema| json!({"name": name, "schema": {"openAPIV3Schema": schema}})),
            "patches": [{"name": "p", "enabledIf": row["enabledIf"], "definitions": [{"selector": selector, "jsonPatches": [operation]}]}],
        },
    });
    let before = row.get("before").cloned().unwrap_or(json!({}));
    let template = json!({"apiVersion": version, "kind": kind, "metadata": {"name": "t"}, "spec": {"template": {"spec": before}}});
    let variables = named("values", |name, value| json!({"name": name, "value": value}));
    let cluster = json!({
        "apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster", "metadata": {"name": "k"},
        "spec": {"topology": {"classRef": {"name": "c"}, "version": "v1.33.1", "variables": variables}},
    });
    Trial::new(vec![class, template], cluster)
}
