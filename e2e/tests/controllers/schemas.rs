//! Holds the `schemas` policy against the API server's strict dry run, on mutants of Cluster API's own manifests.

use std::collections::{BTreeMap, HashSet};
use std::fs;

use e2e::api::{items, objects, plural, root, stream, text};
use e2e::{Run, announce, built, read};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::managers::{World, upstream};
use crate::site::Site;

const MUTANTS: usize = 1_500;

#[test]
fn what_is_denied_the_api_server_refuses_and_little_that_it_refuses_passes() {
    let site = Site::planned(&World::shared().unguarded, "schemas", json!({}));
    let originals = originals(&site);
    let number = |variable| std::env::var(variable).ok().map(|it| it.parse().unwrap());
    let mut random = Rng::with_seed(number("BULKHEAD_SEED").unwrap_or(1) as u64);
    let count = MUTANTS * number("BULKHEAD_ROUNDS").unwrap_or(1);
    let mutants = Vec::from_iter((0..count).map(|index| {
        let mut object = originals[index % originals.len()].clone();
        object["metadata"]["name"] = format!("mutant-{index}").into();
        object["metadata"]["namespace"] = site.namespace.as_str().into();
        if index >= originals.len() {
            mutate(&mut object, &mut random);
        }
        object
    }));

    let sandbox = &site.stack.sandbox;
    let definitions = site.kubectl("get crds -o json").json();
    let input = sandbox.write("mutants.json", stream(items(&definitions["items"]).iter().chain(&mutants)));
    let output = sandbox
        .command(built("bulkhead"))
        .args(["check", "--policy=schemas", "--format=json"])
        .arg(input)
        .run();
    let report: Value = serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output}"));
    let named = |severity: &str| -> HashSet<_> {
        let findings = items(&report["findings"]).iter().filter(|it| it["severity"] == severity);
        findings.map(|it| text(&it["object"]["name"])).collect()
    };
    let (denied, warned) = (named("deny"), named("warn"));

    let (mut table, mut false_denials) = (BTreeMap::<_, usize>::new(), Vec::new());
    for mutant in &mutants {
        let (api, resource) = (root(text(&mutant["apiVersion"])), plural(text(&mutant["kind"])));
        let path = format!("{api}/namespaces/{}/{resource}?fieldValidation=Strict", site.namespace);
        let reply = site.stack.api.dry_run(&path, Some(mutant)).unwrap();
        let server = match reply.status {
            201 => "accepts",
            400 | 403 | 422 | 500 if reply.body.contains("admission webhook") => "leaves to a webhook",
            400 | 422 => "refuses",
            // An older version is converted before it is validated.
            500 if reply.body.contains("conversion webhook") => "refuses",
            _ => panic!("{}", reply.body),
        };
        let name = text(&mutant["metadata"]["name"]);
        let ours = if denied.contains(name) {
            "denied"
        } else if warned.contains(name) {
            "warned"
        } else {
            "passed"
        };
        *table.entry((server, ours)).or_default() += 1;
        if (server, ours) == ("accepts", "denied") {
            false_denials.push(mutant.to_string());
        }
    }
    announce(&format!("schemas, by the API server's answer and bulkhead's: {table:?}"));
    assert_eq!(false_denials, [""; 0]);
    let count = |key| table.get(&key).copied().unwrap_or(0);
    // Finding no false denial means little unless the API server accepts a good part of the mutants.
    assert!(count(("accepts", "passed")) > mutants.len() / 20, "{table:?}");
    assert!(count(("refuses", "denied")) > 4 * count(("refuses", "passed")), "{table:?}");
}

/// Takes the site's manifests, and those of upstream's examples that have no variables and whose kinds are installed.
fn originals(site: &Site) -> Vec<Value> {
    let folders = ["examples", "templates"].map(|it| upstream("test-module/infrastructure/docker").join(it));
    let mut files =
        Vec::from_iter(folders.iter().flat_map(|it| fs::read_dir(it).unwrap()).map(|it| it.unwrap().path()));
    files.sort();
    let examples = files.iter().map(read).filter(|it| !it.contains("${")).flat_map(|it| objects(&it));
    let served = site.stack.kubectl("api-resources --namespaced -o name").succeeds().stdout;
    let is_served = |it: &Value| {
        let group = text(&it["apiVersion"]).split('/').next().unwrap();
        // The webhooks of the Docker provider do not run here.
        !text(&it["kind"]).starts_with("Docker")
            && !it["kind"].to_string().contains("MachinePool")
            && served.lines().any(|line| line == format!("{}.{group}", plural(text(&it["kind"]))))
    };
    let mut own = site.manifests();
    for rolled in own.iter_mut().filter(|it| it["spec"]["replicas"].is_number()) {
        rolled["spec"]["rollout"] =
            json!({"strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": 1}}});
    }
    let mut all = Vec::from_iter(own.into_iter().chain(examples).filter(is_served));
    // The older version has other required fields, and its webhooks see it converted.
    let older = all.iter().cloned().map(|mut it| {
        it["apiVersion"] = text(&it["apiVersion"]).replace("v1beta2", "v1beta1").into();
        it
    });
    all.extend(Vec::from_iter(
        older
            .filter(|it| text(&it["kind"]).starts_with("Kubeadm") && text(&it["kind"]).ends_with("Template")),
    ));
    all
}

/// Makes one of the mistakes that people make in a manifest.
fn mutate(object: &mut Value, random: &mut Rng) {
    let mut pointers = Vec::new();
    list_pointers(&object["spec"], "/spec", &mut pointers);
    let Some(pointer) = random.choice(pointers) else { return };
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    let value = object.pointer(&pointer).unwrap().clone();
    let others = [
        json!(null),
        json!(""),
        json!("text"),
        json!(0),
        json!(-1),
        json!(1.5),
        json!(true),
        json!([]),
        json!({}),
    ];
    let replacement = match (random.usize(..8), object.pointer_mut(parent).unwrap()) {
        (0, Value::Object(members)) => return drop(members.remove(key)),
        (1, Value::Object(members)) => {
            return drop(members.remove(key).and_then(|it| members.insert(format!("{key}x"), it)));
        }
        (2, Value::Object(members)) => {
            members.remove(key);
            let outer = object.pointer_mut(parent.rsplit_once('/').unwrap().0).unwrap();
            return drop(outer.as_object_mut().map(|it| it.insert(key.to_owned(), value)));
        }
        (0..=2, Value::Array(entries)) => return entries.push(value),
        (3, _) => json!([value]),
        _ => random.choice(others).unwrap(),
    };
    *object.pointer_mut(&pointer).unwrap() = replacement;
}

fn list_pointers(value: &Value, pointer: &str, pointers: &mut Vec<String>) {
    let members = value
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| !key.contains('/'))
        .map(|(key, it)| (key.clone(), it));
    for (step, inner) in
        members.chain(items(value).iter().enumerate().map(|(index, it)| (index.to_string(), it)))
    {
        let pointer = format!("{pointer}/{step}");
        list_pointers(inner, &pointer, pointers);
        pointers.push(pointer);
    }
}
