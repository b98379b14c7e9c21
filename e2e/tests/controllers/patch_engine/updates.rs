//! The policy checks a ClusterClass update in part, and on groups of Clusters. It must find the same Clusters as
//! rendering each one does.

use std::collections::BTreeSet;

use e2e::api::name;
use fastrand::Rng;
use kit::json::Document;
use kit::{Index, Request, Settings};
use serde_json::Value;

use super::comparison::{Trial, document};
use super::{clusters, mutations};

const CLUSTERS: usize = 12;

pub fn agree_with_whole_renderings(classes: &[Vec<Value>], rounds: usize) {
    let (mut random, mut harmed) = (Rng::with_seed(1), 0);
    for _ in 0..rounds {
        let mut old = clusters::pick(&mut random, classes);
        (0..random.u8(..2)).for_each(|_| mutations::mutate(&mut random, &mut old));
        let mut new = old.clone();
        (0..random.u8(1..3)).for_each(|_| mutations::mutate(&mut random, &mut new));
        if random.u8(..4) == 0 {
            reorder_or_drop_a_patch(&mut random, &mut new[0]);
        }
        // Both versions of the ClusterClass use the same stored templates.
        old[1..].clone_from_slice(&new[1..]);
        let fleet = Vec::from_iter((0..CLUSTERS).map(|index| {
            let mut cluster = clusters::cluster(&mut random, &old[0]);
            cluster["metadata"]["name"] = format!("site-{index}").into();
            [&old, &new].map(|objects| Trial::new(objects.clone(), cluster.clone()))
        }));
        let blamed = blamed(&fleet);
        for [before, after] in &fleet {
            let is_harmed = !before.fails() && after.fails();
            let is_blamed = blamed.contains(name(&after.cluster));
            assert_eq!(is_blamed, is_harmed, "{}\nfrom {}\nto {}", after.cluster, old[0], new[0]);
        }
        harmed += blamed.len();
    }
    assert!(harmed > rounds, "only {harmed} Clusters were harmed");
}

fn reorder_or_drop_a_patch(random: &mut Rng, class: &mut Value) {
    let patches = class["spec"]["patches"].as_array_mut().unwrap();
    let patch = patches.remove(random.usize(..patches.len()));
    if random.bool() {
        patches.insert(random.usize(..=patches.len()), patch);
    }
}

/// The Clusters that `class-patches` names for the update.
fn blamed(fleet: &[[Trial; 2]]) -> BTreeSet<String> {
    let [before, after] = &fleet[0];
    let stored = before.objects.iter().chain(fleet.iter().map(|[it, _]| &it.cluster));
    let (stored, class) = (Vec::from_iter(stored.map(document)), document(&after.objects[0]));
    let index: Index<'_> = stored.iter().map(Document::root).collect();
    let policy = catalog::find("class-patches").unwrap().policy;
    let verdict =
        kit::judge(policy, &Request::update(class.root(), stored[0].root()), Settings::DEFAULT, &index);
    verdict.findings.into_iter().filter_map(|finding| Some(finding.blocker?.name)).collect()
}
