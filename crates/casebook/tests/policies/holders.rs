//! Deletions of objects that hold Clusters, such as HelmReleases and Namespaces, in a large fleet.

use bulkhead_casebook::{Case, Scene};
use kit::Policy;
use serde_json::{Value, json};

use crate::support::named_case;

const LEASE: usize = 0;

/// A fleet in which each Cluster has the labels of its own HelmRelease, and has an Application that lists the Namespace.
fn fleet(size: usize) -> Vec<Value> {
    let (_, case) = named_case("deletion-budget", "argo-prunes-four");
    let of_cluster = |number| {
        let name = format!("site-{number}");
        let mut cluster = case.old_object.clone();
        cluster["metadata"]["name"] = name.as_str().into();
        cluster["metadata"]["annotations"] = json!({});
        cluster["metadata"]["labels"] =
            json!({"helm.toolkit.fluxcd.io/name": name, "helm.toolkit.fluxcd.io/namespace": "fleet"});
        let application = json!({
            "apiVersion": "argoproj.io/v1alpha1",
            "kind": "Application",
            "metadata": {"name": name, "namespace": "argocd", "finalizers": ["resources-finalizer.argocd.argoproj.io"]},
            "spec": {"destination": {"name": "in-cluster"}},
            "status": {"resources": [{"kind": "Namespace", "name": "fleet"}]},
        });
        [cluster, application]
    };
    let shared = [case.context[LEASE].clone(), namespace("fleet")];
    (0..size).flat_map(of_cluster).chain(shared).collect()
}

fn namespace(name: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
}

fn deleting(policy: &str, object: Value, context: Vec<Value>) -> (&'static Policy, Case) {
    let (_, case) = named_case("deletion-budget", "third");
    (catalog::find(policy).unwrap().policy, Case { old_object: object, context, ..case })
}

/// Returns how many instructions the module runs, and whether it admits the request.
fn cost((policy, case): (&'static Policy, Case)) -> (u64, bool) {
    let call = Scene::new(policy, &case).validate().unwrap();
    (call.instructions, serde_json::from_slice::<Value>(&call.reply).unwrap()["accepted"] == true)
}

#[test]
fn counting_the_clusters_of_a_namespace_grows_with_the_fleet_and_no_faster() {
    let [(small, admits_small), (large, admits_large)] =
        [100, 1_000].map(|size| cost(deleting("deletion-budget", namespace("fleet"), fleet(size))));
    assert!(!admits_small && !admits_large);
    assert!(large < 12 * small, "{small} instructions for 100 Clusters, and {large} for 1,000");
}

#[test]
fn an_add_on_s_holder_costs_no_more_than_an_empty_namespace() {
    let holder = |api_version, kind, finalizer, spec: Value, status: Value| {
        let metadata = json!({"name": "dashboards", "namespace": "fleet", "finalizers": [finalizer]});
        json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec, "status": status})
    };
    let add_ons = [
        holder("helm.toolkit.fluxcd.io/v2", "HelmRelease", "finalizers.fluxcd.io", json!({}), json!({})),
        holder(
            "kustomize.toolkit.fluxcd.io/v1",
            "Kustomization",
            "finalizers.fluxcd.io",
            json!({"prune": true}),
            json!({"inventory": {"entries": [{"id": "fleet_dashboards_apps_Deployment"}]}}),
        ),
        holder(
            "argoproj.io/v1alpha1",
            "Application",
            "resources-finalizer.argocd.argoproj.io",
            json!({"destination": {"name": "in-cluster"}}),
            json!({"resources": [{"group": "apps", "kind": "Deployment", "namespace": "fleet", "name": "dashboards"}]}),
        ),
    ];
    let fleet = fleet(3_000);
    let total = |object: &Value, policies: &[&str]| -> u64 {
        let costs = policies.iter().map(|policy| cost(deleting(policy, object.clone(), fleet.clone())));
        costs.inspect(|(_, is_admitted)| assert!(is_admitted)).map(|(instructions, _)| instructions).sum()
    };
    let limit =
        total(&namespace("empty"), &["protected-cluster", "deletion-budget", "namespace-holds-clusters"]);
    for add_on in &add_ons {
        let spent = total(add_on, &["protected-cluster", "deletion-budget"]);
        println!("{}: {spent} instructions, against {limit}", add_on["kind"]);
        assert!(spent <= limit);
    }
}
