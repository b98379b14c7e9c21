//! Compares `class-patches` and the renderer with Cluster API's own webhooks and patch engine, on mutated
//! ClusterClasses and generated Clusters.

mod clusters;
mod comparison;
mod mutations;
mod recorded;
mod updates;

use std::collections::BTreeMap;
use std::io::Write;
use std::process::Command;

use e2e::api::{items, objects, text};
use e2e::{Run, announce, fixture};
use fastrand::Rng;
use serde_json::Value;

use self::comparison::Trial;
use crate::managers::upstream;

/// Each batch is one run of the Go program.
const BATCH: usize = 500;
/// The number of trials, counting only those that upstream's webhooks admit.
const TRIALS: usize = 5_000;

#[test]
fn agrees_on_mutations_of_our_class() {
    agree_on_mutations_of(&[objects(&fixture("patched-class.yaml"))]);
}

#[test]
#[ignore = "needs upstream's files: make upstream"]
fn agrees_on_mutations_of_upstreams_classes() {
    agree_on_mutations_of(&upstreams_classes());
}

#[test]
fn an_update_of_our_class_finds_the_clusters_that_it_harms() {
    updates::agree_with_whole_renderings(&[objects(&fixture("patched-class.yaml"))], 100);
}

#[test]
#[ignore = "needs upstream's files: make upstream"]
fn an_update_of_upstreams_classes_finds_the_clusters_that_it_harms() {
    updates::agree_with_whole_renderings(&upstreams_classes(), 100);
}

fn upstreams_classes() -> Vec<Vec<Value>> {
    let mut classes: Vec<_> = recorded::classes().into_values().collect();
    // An external patch needs its extension.
    for patches in classes.iter_mut().filter_map(|objects| objects[0]["spec"]["patches"].as_array_mut()) {
        patches.retain(|patch| patch["external"].is_null());
    }
    classes.retain(|objects| !items(&objects[0]["spec"]["patches"]).is_empty());
    classes
}

fn agree_on_mutations_of(classes: &[Vec<Value>]) {
    let mut random = Rng::with_seed(std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap()));
    let (mut counts, mut disagreements) = (BTreeMap::<&str, usize>::new(), Vec::new());
    while counts.get("admitted by upstream").is_none_or(|count| *count < TRIALS) {
        let trials: Vec<_> = (0..BATCH).map(|_| generate(&mut random, classes)).collect();
        let outcomes = ask_upstream(&trials);
        assert!(outcomes.iter().any(|it| it["result"] == "renders"), "nothing renders: {}", outcomes[0]);
        for (trial, outcome) in trials.iter().zip(outcomes) {
            let count = &mut |what, more| *counts.entry(what).or_default() += more;
            disagreements.extend(
                check(trial, &outcome, count).err().map(|why| format!("{why}\n{}", trial.for_upstream())),
            );
        }
    }
    announce(&format!("{counts:?}"));
    assert!(disagreements.is_empty(), "{} disagreements:\n{}", disagreements.len(), disagreements.join("\n"));
    assert!(counts["failing, denied"] * 10 >= counts["failing"] * 9, "too many failures are missed");
    assert!(counts["specs wholly known"] * 4 >= counts["specs"] * 3, "too much is unknown");
}

fn generate(random: &mut Rng, classes: &[Vec<Value>]) -> Trial {
    let mut objects = clusters::pick(random, classes);
    (0..random.u8(1..3)).for_each(|_| mutations::mutate(random, &mut objects));
    let cluster = clusters::cluster(random, &objects[0]);
    Trial::new(objects, cluster)
}

fn ask_upstream(trials: &[Trial]) -> Vec<Value> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    trials.iter().for_each(|trial| file.write_all(trial.for_upstream().to_string().as_bytes()).unwrap());
    let output = Command::new(upstream("current")).arg("patches").arg(file.path()).run().succeeds();
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check(trial: &Trial, outcome: &Value, count: &mut dyn FnMut(&'static str, usize)) -> Result<(), String> {
    let result = text(&outcome["result"]);
    if result.ends_with("refused") {
        count("refused by upstream", 1);
        return Ok(());
    }
    count("admitted by upstream", 1);
    let [of_class, of_cluster] = [&trial.objects[0], &trial.cluster].map(|object| trial.denials(object));
    if result == "fails" {
        count("failing", 1);
        count("failing, denied", usize::from(!of_cluster.is_empty()));
        count("failing, class denied", usize::from(!of_class.is_empty()));
        return Ok(());
    }
    if let Some(denial) = of_class.iter().chain(&of_cluster).next() {
        return Err(format!("a false denial: {denial}"));
    }
    let [specs, wholly_known] = trial.compare(&outcome["specs"])?;
    count("specs", specs);
    count("specs wholly known", wholly_known);
    Ok(())
}
