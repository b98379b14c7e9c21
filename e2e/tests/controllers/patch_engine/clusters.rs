//! Clusters with values that a ClusterClass's schemas allow.

use e2e::api::{items, name, text};
use fastrand::Rng;
use serde_json::{Map, Value, json};

/// Most of these texts are read by YAML as something other than a string.
const TEXTS: &[&str] = &[
    "eu-west-1",
    "node",
    "a",
    "1.30",
    "v1.31.4",
    "",
    "true",
    "on",
    "no",
    "0644",
    "1e3",
    "null",
    "a: b",
    "x,y",
    "# note",
    "two\nlines",
    " padded ",
    "it's",
    "say \"hi\"",
    "[a]",
    "*",
    "- item",
    "10.0.0.0/16",
    "ünï",
    "<tag>&",
    "%s",
];
const INTEGERS: &[i64] = &[0, 1, 2, 3, 10, 443, 999_999, 1_000_000, -1];

pub fn pick<T: Clone>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())].clone()
}

/// The Cluster has a pool of every worker class, so that every template is patched.
pub fn cluster(random: &mut Rng, class: &Value) -> Value {
    let spec = &class["spec"];
    let variables =
        |random: &mut Rng, is_set: fn(&mut Rng, &Value) -> bool| {
            let mut set = items(&spec["variables"]).to_vec();
            set.retain(|variable| is_set(random, variable));
            Vec::from_iter(set.iter().map(
                |it| json!({"name": it["name"], "value": value(random, &it["schema"]["openAPIV3Schema"])}),
            ))
        };
    let entry = |random: &mut Rng, mut entry: Value| {
        if random.u8(..4) > 0 {
            entry["replicas"] = random.u8(1..4).into();
        }
        entry["variables"] = json!({"overrides": variables(random, |random, _| random.u8(..24) == 0)});
        entry
    };
    let mut workers = Map::new();
    for list in ["machineDeployments", "machinePools"] {
        let classes = items(&spec["workers"][list]).iter().enumerate();
        let pools = classes
            .map(|(index, it)| entry(random, json!({"name": format!("pool-{index}"), "class": it["class"]})));
        workers.insert(list.to_owned(), pools.collect());
    }
    let network = [
        ("serviceDomain", json!("cluster.local")),
        ("pods", json!({"cidrBlocks": ["10.0.0.0/16", "fd00::/64"]})),
        ("services", json!({"cidrBlocks": ["10.1.0.0/16"]})),
    ];
    let network: Map<_, _> =
        network.into_iter().filter(|_| random.u8(..4) > 0).map(|(key, it)| (key.to_owned(), it)).collect();
    let topology = json!({
        "classRef": {"name": name(class)},
        "version": pick(random, &["v1.29.0", "v1.33.2", "v1.34.1+rke2r1", "v1.35.0-rc.1"]),
        "variables": variables(random, |random, it| it["required"] == true || random.u8(..3) > 0),
        "controlPlane": entry(random, json!({})),
        "workers": workers,
    });
    json!({
        "apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster",
        "metadata": {"name": "site", "namespace": "default", "uid": "5e7f"},
        "spec": {"topology": topology, "clusterNetwork": (!network.is_empty()).then_some(network)},
    })
}

fn value(random: &mut Rng, schema: &Value) -> Value {
    let is_narrow = ["pattern", "format", "minimum", "maximum", "minLength", "maxLength"]
        .iter()
        .any(|key| schema.get(key).is_some());
    if let Some(sample) = schema.get("default").or(schema.get("example"))
        && (is_narrow || random.u8(..4) == 0)
    {
        return sample.clone();
    }
    match text(&schema["type"]) {
        _ if schema["enum"].is_array() => pick(random, items(&schema["enum"])),
        "boolean" => random.bool().into(),
        "integer" | "number" if is_narrow => schema.get("minimum").cloned().unwrap_or(1.into()),
        "integer" => pick(random, INTEGERS).into(),
        "number" => pick(random, &[0.0, 0.5, 2.0, 1e21]).into(),
        "array" => {
            let least = schema["minItems"].as_u64().unwrap_or(0);
            (0..random.u64(least..least + 3)).map(|_| value(random, &schema["items"])).collect()
        }
        "object" => object(random, schema),
        _ if is_narrow || random.u8(..3) > 0 => pick(random, &TEXTS[..3]).into(),
        _ => pick(random, TEXTS).into(),
    }
}

fn object(random: &mut Rng, schema: &Value) -> Value {
    let mut members = Map::new();
    for (key, property) in schema["properties"].as_object().into_iter().flatten() {
        if items(&schema["required"]).contains(&json!(key)) || random.u8(..3) > 0 {
            members.insert(key.clone(), value(random, property));
        }
    }
    for key in ["a", "b"] {
        match schema.get("additionalProperties") {
            _ if random.bool() => {}
            Some(of_others) => _ = members.insert(key.to_owned(), value(random, of_others)),
            None if schema["x-kubernetes-preserve-unknown-fields"] == true => {
                members.insert(
                    key.to_owned(),
                    pick(random, &[json!(null), json!(1), json!(["x"]), json!({"a": "y"})]),
                );
            }
            None => {}
        }
    }
    members.into()
}
