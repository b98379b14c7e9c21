//! Retiring Clusters on purpose. Each tool is refused, does what the message says and no more, and then finishes.

use e2e::{Output, eventually};
use serde_json::json;

use super::fleet::{Fleet, Losses, PROTECT};
use crate::tool::Tool;

const SKIP: &str = "bulkhead/skip=too-many-deletions";

/// Retires one of two Clusters.
pub fn of_protected_cluster(fleet: &mut Fleet, tool: Tool) {
    fleet.replenish(2, tool);
    let (cluster, _) = fleet.clusters.pop_first().unwrap();
    remove(fleet, tool, &cluster)
        .fails_with("(deletion-of-protected)")
        .fails_with(&format!("{PROTECT}=false"));

    fleet.clusters.insert(cluster.clone(), json!({PROTECT: "false"}));
    fleet.deliver().succeeds();
    fleet.clusters.remove(&cluster);
    finish(fleet, tool, &cluster);
    assert_eq!(fleet.losses(), Losses { clusters: 1, machines: 1, harmed_clusters: 1 }, "{tool:?}");
}

/// Retires four of five Clusters. The first three are still being deleted and use up the budget, so only the remedy
/// helps.
pub fn beyond_the_budget(fleet: &mut Fleet, tool: Tool) {
    fleet.replenish(5, tool);
    let clusters = [(); 4].map(|()| fleet.clusters.pop_first().unwrap().0).join(" ");
    let refusal = remove(fleet, tool, &clusters).fails_with("(too-many-deletions)").fails_with(SKIP);
    assert_eq!(fleet.losses().harmed_clusters, 3, "{refusal}");

    fleet.kubectl(&format!("annotate clusters {clusters} {SKIP}")).succeeds();
    let second = remove(fleet, tool, &clusters);
    assert_eq!(fleet.losses(), Losses { clusters: 4, machines: 4, harmed_clusters: 4 }, "{second}");
    finish(fleet, tool, &clusters);
}

/// Flux and Helm delete what was removed from the values, and kubectl deletes the named Clusters.
fn remove(fleet: &Fleet, tool: Tool, clusters: &str) -> Output {
    match tool {
        Tool::Kubectl => {
            fleet.kubectl(&format!("delete clusters {clusters} --wait=false --ignore-not-found"))
        }
        Tool::Flux | Tool::Helm => fleet.deliver(),
    }
}

/// Flux and Helm are refused a Cluster's infrastructure until its Machines have gone, and so have to run again.
fn finish(fleet: &Fleet, tool: Tool, clusters: &str) {
    remove(fleet, tool, clusters);
    fleet.finish_deletions();
    eventually("the tool has finished", || remove(fleet, tool, clusters).result()).succeeds();
}
