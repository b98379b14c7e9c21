//! The machines of Clusters that have a class, as `bulkhead render` patches their templates.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::machines::{Machine, is_terminating, items, text};

/// Those of a Cluster, or of each Cluster of a ClusterClass.
pub fn machines(object: &Value, context: &[Value], is_created: bool) -> Result<Vec<Machine>> {
    let others = context.iter().filter(|other| other["kind"] != object["kind"] || key(other) != key(object));
    let objects: Vec<&Value> = others.chain([object]).collect();
    let is_cluster = object["kind"] == "Cluster";
    let clusters = objects.iter().filter(|cluster| match is_cluster {
        true => **cluster == object && cluster["spec"]["topology"].is_object(),
        false => cluster["kind"] == "Cluster" && class_of(cluster) == key(object) && !is_terminating(cluster),
    });
    let mut machines = Vec::new();
    for cluster in clusters {
        let version = &cluster["spec"]["topology"]["version"];
        let rendered = render(cluster, &objects)?;
        for template in items(&rendered["clusters"][0]["templates"]) {
            let known =
                if items(&template["unknown"]).is_empty() { &template["object"] } else { &Value::Null };
            match text(&template["object"]["kind"]) {
                "KubeadmControlPlaneTemplate" => {
                    let spec = &known["spec"]["template"]["spec"]["kubeadmConfigSpec"];
                    machines.extend(Machine::control_plane(is_cluster && is_created, version, spec));
                }
                "KubeadmConfigTemplate" => machines.push(Machine::worker(version, known)),
                _ => {}
            }
        }
    }
    Ok(machines)
}

fn render(cluster: &Value, objects: &[&Value]) -> Result<Value> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("objects.yaml");
    let wanted = objects.iter().filter(|object| object["kind"] != "Cluster" || **object == cluster);
    fs::write(&file, wanted.map(|object| format!("---\n{object}\n")).collect::<String>())?;
    let program = env::var_os("BULKHEAD").context("BULKHEAD must name the command line's executable")?;
    let output =
        Command::new(program).args(["render", "--format", "json", "--show-secrets"]).arg(file).output()?;
    serde_json::from_slice(&output.stdout)
        .with_context(|| format!("cannot render: {}", String::from_utf8_lossy(&output.stderr)))
}

fn key(object: &Value) -> (&str, &str) {
    (text(&object["metadata"]["namespace"]), text(&object["metadata"]["name"]))
}

fn class_of(cluster: &Value) -> (&str, &str) {
    let topology = &cluster["spec"]["topology"];
    let namespace = topology["classRef"]["namespace"].as_str().or(topology["classNamespace"].as_str());
    (
        namespace.unwrap_or(key(cluster).0),
        topology["classRef"]["name"].as_str().unwrap_or(text(&topology["class"])),
    )
}
