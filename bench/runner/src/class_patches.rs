//! What `class-patches` costs on large ClusterClasses, and whether it finds the one Cluster that an update breaks.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use casebook::{Scene, root};
use host::Outcome;
use serde_json::{Value, json};

use crate::modules::{case, is_accepted, policy};
use crate::{count, table};

const FLEET: usize = 3_000;
const PUBLIC_CLASSES: [(&str, &str); 3] = [
    ("Tanzu vSphere", "tanzu-framework/vsphere.yaml"),
    ("Magnum", "magnum-cluster-api/magnum.yaml"),
    ("Nutanix", "cluster-api-provider-nutanix/nutanix.yaml"),
];
/// The recorded Clusters have this text wherever a schema allows any.
const ANY_TEXT: &str = "\"abc\"";

struct Subject {
    name: &'static str,
    class: Value,
    templates: Vec<Value>,
    /// The spec of a Cluster for which the ClusterClass renders.
    spec: Value,
}

/// An update of the ClusterClass, which adds a patch that fails only for the last Cluster.
struct Update {
    name: &'static str,
    /// What the new patch prints besides the variable that the last Cluster lacks.
    printed: &'static str,
    also: fn(&mut Value),
    /// The number of distinct sets of values that the Clusters give the ClusterClass's own variables.
    variants: usize,
}

const UPDATES: [Update; 6] = [
    Update { name: "One new patch; all Clusters differ", printed: "", also: |_| {}, variants: FLEET },
    Update {
        name: "The same, printing the name",
        printed: "{{ .builtin.cluster.name }}",
        also: |_| {},
        variants: FLEET,
    },
    Update {
        name: "The same, passing the name to `upper`",
        printed: "{{ upper .builtin.cluster.name }}",
        also: |_| {},
        variants: FLEET,
    },
    Update { name: "Every template replaced; 100 groups", printed: "", also: rename_templates, variants: 99 },
    Update { name: "Every patch changed; 100 groups", printed: "", also: rename_patches, variants: 99 },
    Update {
        name: "Every patch changed; all Clusters differ",
        printed: "",
        also: rename_patches,
        variants: FLEET,
    },
];

/// Measures public ClusterClasses if `UPSTREAM` names a folder with them, or else the one that the tests mutate.
pub fn report() -> Result<()> {
    let subjects = match std::env::var_os("UPSTREAM").map(|it| PathBuf::from(it).join("classes")) {
        Some(folder) => {
            PUBLIC_CLASSES.iter().map(|(name, file)| public(name, &folder, file)).collect::<Result<_>>()?
        }
        None => vec![own()?],
    };
    let columns = ["Request"].into_iter().chain(subjects.iter().map(|it| it.name));
    table("`class-patches`: instructions, and memory", &Vec::from_iter(columns));
    let row = |name: &str, cost: &dyn Fn(&Subject) -> Result<String>| -> Result<()> {
        println!("| {name} | {} |", subjects.iter().map(cost).collect::<Result<Vec<_>>>()?.join(" | "));
        Ok(())
    };
    row("Creating the class", &|it| it.cost_of_creating(&it.class))?;
    row("Creating a Cluster", &|it| it.cost_of_creating(&it.cluster(1, 1)))?;
    UPDATES.iter().try_for_each(|update| row(update.name, &|it| it.cost_of_updating(update)))
}

fn own() -> Result<Subject> {
    let spec = json!({"topology": {
        "classRef": {"name": "standard"}, "version": "v1.33.2",
        "variables": [{"name": "region", "value": "abc"}, {"name": "zones", "value": ["abc"]}],
    }});
    Subject::new("patched-class.yaml", &root().join("e2e/fixtures/patched-class.yaml"), spec, true)
}

/// Loads a public ClusterClass, with the fullest Cluster that is recorded for it.
fn public(name: &'static str, folder: &Path, file: &str) -> Result<Subject> {
    let text = fs::read_to_string(folder.join("RENDERED.jsonl"))?;
    let rows = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let rendering = rows.filter(|row| row["class"] == file && row["result"] != "fails");
    let row = rendering.max_by_key(|row| row["cluster"]["spec"].to_string().len());
    let row = row.with_context(|| format!("no Cluster of {file} is recorded"))?;
    Subject::new(name, &folder.join(file), row["cluster"]["spec"].clone(), row["result"] == "renders")
}

impl Subject {
    /// `is_stored` must be false if the templates lack defaults that their provider would add when they are stored.
    fn new(name: &'static str, path: &Path, spec: Value, is_stored: bool) -> Result<Self> {
        let mut objects: Vec<Value> = serde_saphyr::from_multiple(&fs::read_to_string(path)?)?;
        for object in &mut objects {
            object["metadata"]["namespace"] = "default".into();
            object["metadata"]["uid"] = if is_stored { "5e7f".into() } else { Value::Null };
        }
        let mut class = objects.iter().find(|it| it["kind"] == "ClusterClass").context("no class")?.clone();
        let zone = json!({"name": "benchZone", "required": false, "schema": {"openAPIV3Schema": {"type": "string"}}});
        class["spec"]["variables"].as_array_mut().context("no variables")?.push(zone);
        objects.retain(|it| it["kind"].as_str().is_some_and(|kind| kind.ends_with("Template")));
        let mut copies = objects.clone();
        copies.iter_mut().for_each(|template| rename(&mut template["metadata"]));
        Ok(Self { name, class, templates: [objects, copies].concat(), spec })
    }

    fn cluster(&self, number: usize, variants: usize) -> Value {
        let spec = self.spec.to_string().replace(ANY_TEXT, &format!("\"abc{}\"", number % variants));
        let mut spec: Value = serde_json::from_str(&spec).unwrap_or_default();
        if let Some(variables) = spec["topology"]["variables"].as_array_mut()
            && number < FLEET
        {
            variables.push(json!({"name": "benchZone", "value": format!("zone-{}", number % 99)}));
        }
        let metadata = json!({"name": format!("site-{number:04}"), "namespace": "default"});
        json!({"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster", "metadata": metadata, "spec": spec})
    }

    fn cost_of_creating(&self, object: &Value) -> Result<String> {
        let (cost, outcome) = self.cost(object, &Value::Null, vec![self.class.clone()])?;
        ensure!(is_accepted(&outcome)?, "{}: {}", self.name, String::from_utf8_lossy(&outcome.reply));
        Ok(cost)
    }

    fn cost_of_updating(&self, update: &Update) -> Result<String> {
        let mut class = self.class.clone();
        (update.also)(&mut class);
        let plane = &class["spec"]["controlPlane"];
        let template = if plane["ref"].is_null() { &plane["templateRef"] } else { &plane["ref"] };
        let selector = json!({
            "apiVersion": template["apiVersion"], "kind": template["kind"], "matchResources": {"controlPlane": true},
        });
        let value = format!("[{{{{ upper .benchZone }}}}, a{}]", update.printed);
        let operation =
            json!({"op": "add", "path": "/spec/template/spec/zone", "valueFrom": {"template": value}});
        let patch =
            json!({"name": "zone", "definitions": [{"selector": selector, "jsonPatches": [operation]}]});
        class["spec"]["patches"].as_array_mut().context("no patches")?.push(patch);
        let fleet = (1..=FLEET).map(|number| self.cluster(number, update.variants)).collect();
        let (cost, outcome) = self.cost(&class, &self.class, fleet)?;
        let reply = String::from_utf8_lossy(&outcome.reply);
        if !is_accepted(&outcome)? && reply.contains(&format!("site-{FLEET} could no longer")) {
            return Ok(cost);
        }
        anyhow::ensure!(update.variants == FLEET, "{} on {} was not denied: {reply}", update.name, self.name);
        let last = reply.split_once("reached at Cluster default/site-").and_then(|(_, rest)| rest.get(..4));
        let last = last.with_context(|| format!("{} on {} gave {reply}", update.name, self.name))?;
        Ok(format!("{cost}; stops at Cluster {}", count(last.parse()?)))
    }

    /// Returns the request's cost as text, and the policy's answer.
    fn cost(&self, object: &Value, old: &Value, others: Vec<Value>) -> Result<(String, Outcome)> {
        let (policy, operation) = (policy("class-patches")?, if old.is_null() { "CREATE" } else { "UPDATE" });
        let case = case(policy, operation, object, old, [self.templates.clone(), others].concat())?;
        let outcome = Scene::new(policy, &case).validate()?;
        let cost = format!(
            "{} million, {} MiB",
            count(outcome.instructions / 1_000_000),
            outcome.memory_bytes >> 20
        );
        Ok((cost, outcome))
    }
}

fn rename(named: &mut Value) {
    named["name"] = format!("{}-2", named["name"].as_str().unwrap_or_default()).into();
}

/// Renames the patches, so that the policy treats them as new.
fn rename_patches(class: &mut Value) {
    class["spec"]["patches"].as_array_mut().into_iter().flatten().for_each(rename);
}

fn rename_templates(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(rename_templates),
        Value::Object(members) => {
            for (key, member) in members {
                match key.as_str() {
                    "ref" | "templateRef" => rename(member),
                    "patches" | "variables" => {}
                    _ => rename_templates(member),
                }
            }
        }
        _ => {}
    }
}
