//! The accidents, and the most that each may cost.

use std::sync::Barrier;
use std::thread;

use serde_json::json;

use super::fleet::{Fleet, USUAL_SIZE};
use crate::audit::wait_for_attempts_to_delete;
use crate::tool::Tool;

pub struct Accident {
    pub title: &'static str,
    pub clusters: usize,
    /// The tool that has delivered the fleet.
    pub tool: Tool,
    pub happen: fn(&mut Fleet),
    pub is_server_down: bool,
    /// The most Clusters that may be harmed under the budget, or `None` if the budget is known not to help.
    pub most_under_budget: Option<usize>,
    /// Whether the Clusters' pools go even though the Clusters are marked.
    pub takes_marked_pools: bool,
    /// Whether, if nothing stops it, Kubernetes never finishes the deletion and keeps trying.
    pub lingers: bool,
    /// The policy that refuses, where it is neither the budget nor `protected-cluster`.
    pub refused_by: Option<&'static str>,
}

const USUAL: Accident = Accident {
    title: "",
    clusters: USUAL_SIZE,
    tool: Tool::Kubectl,
    happen: delete_all,
    is_server_down: false,
    most_under_budget: Some(3),
    takes_marked_pools: false,
    lingers: false,
    refused_by: None,
};

/// Each accident inherits the survivors of the one before, so the largest fleet comes last.
pub const ACCIDENTS: [Accident; 11] = [
    Accident { title: "`kubectl delete clusters --all`", ..USUAL },
    Accident {
        title: "The namespace is deleted",
        happen: delete_namespace,
        lingers: true,
        most_under_budget: Some(0),
        ..USUAL
    },
    Accident {
        title: "The Clusters' owner is deleted",
        happen: delete_owner,
        most_under_budget: Some(0),
        ..USUAL
    },
    Accident {
        title: "The CRD of Clusters is deleted",
        happen: delete_crd,
        most_under_budget: Some(0),
        lingers: true,
        refused_by: Some("definition-in-use"),
        ..USUAL
    },
    Accident {
        title: "Flux prunes everything, and retries",
        tool: Tool::Flux,
        happen: drop_everything,
        ..USUAL
    },
    Accident {
        title: "`helm upgrade` drops everything, and is retried at once",
        tool: Tool::Helm,
        happen: drop_everything_twice,
        ..USUAL
    },
    Accident {
        title: "`helm upgrade` drops everything, and is retried when the losses have gone",
        tool: Tool::Helm,
        happen: drop_everything,
        most_under_budget: None,
        ..USUAL
    },
    Accident {
        title: "`helm uninstall`",
        tool: Tool::Helm,
        happen: uninstall,
        most_under_budget: None,
        ..USUAL
    },
    Accident {
        title: "`helm uninstall` while the policy server is down",
        tool: Tool::Helm,
        happen: uninstall,
        is_server_down: true,
        most_under_budget: None,
        takes_marked_pools: true,
        ..USUAL
    },
    Accident {
        title: "`kubectl delete clusters --all` while the policy server is down",
        is_server_down: true,
        most_under_budget: None,
        ..USUAL
    },
    Accident {
        title: "Twenty deletions in parallel",
        clusters: 20,
        happen: delete_in_parallel,
        most_under_budget: None,
        ..USUAL
    },
];

fn delete_all(fleet: &mut Fleet) {
    fleet.kubectl("delete clusters --all --wait=false");
}

fn delete_in_parallel(fleet: &mut Fleet) {
    let start = Barrier::new(fleet.clusters.len());
    thread::scope(|scope| {
        for cluster in fleet.clusters.keys() {
            let (start, api, path) = (&start, &fleet.stack.api, fleet.path(&format!("clusters/{cluster}")));
            scope.spawn(move || {
                start.wait();
                api.delete(&path)
            });
        }
    });
}

fn delete_namespace(fleet: &mut Fleet) {
    delete_container(fleet, &format!("namespace {}", fleet.namespace));
}

fn delete_crd(fleet: &mut Fleet) {
    delete_container(fleet, "crd clusters.cluster.x-k8s.io");
}

/// Kubernetes empties a namespace or a CRD some time after it has accepted the deletion.
fn delete_container(fleet: &Fleet, container: &str) {
    if fleet.kubectl(&format!("delete {container} --wait=false")).is_success() {
        fleet.wait_for_ruin();
    }
}

/// The owner stands for any operator's custom resource, which no policy knows.
fn delete_owner(fleet: &mut Fleet) {
    let owner = fleet.kubectl("create configmap owner -o json").json();
    let reference =
        json!({"apiVersion": "v1", "kind": "ConfigMap", "name": "owner", "uid": owner["metadata"]["uid"]});
    let set_owners = |fleet: &Fleet, owners| {
        let patch = json!({"metadata": {"ownerReferences": owners}});
        for cluster in fleet.live_clusters() {
            fleet.stack.api.patch(&fleet.path(&format!("clusters/{cluster}")), &patch).unwrap();
        }
    };
    set_owners(fleet, json!([reference]));
    fleet.kubectl("delete configmap owner").succeeds();
    retry(fleet, wait_for_garbage_collector);
    set_owners(fleet, json!(null));
}

fn wait_for_garbage_collector(fleet: &Fleet) {
    let (account, remaining) = ("generic-garbage-collector", || fleet.live_clusters());
    wait_for_attempts_to_delete(fleet.stack, &fleet.namespace, account, "clusters", remaining);
}

fn drop_everything(fleet: &mut Fleet) {
    fleet.clusters.clear();
    retry(fleet, |fleet| _ = fleet.deliver());
}

fn drop_everything_twice(fleet: &mut Fleet) {
    fleet.clusters.clear();
    fleet.deliver();
    fleet.deliver();
}

fn uninstall(fleet: &mut Fleet) {
    fleet.uninstall_release();
}

/// Repeats the attempt until a retry does no further harm. Each retry waits until the earlier deletions have finished,
/// which is the worst case for the budget.
fn retry(fleet: &Fleet, attempt: impl Fn(&Fleet)) {
    attempt(fleet);
    while !fleet.live_clusters().is_empty() {
        fleet.finish_deletions();
        let before = fleet.losses();
        attempt(fleet);
        if !fleet.live_clusters().is_empty() {
            fleet.finish_deletions();
        }
        if fleet.losses() == before {
            return;
        }
    }
}
