//! Clusters with their pools and holders, as a file has them and as a cluster stores them.

use serde_json::{Value, json};

use crate::site::{Site, part};

pub const PROTECT: &str = "bulkhead/protect";

pub fn cluster(name: &str) -> Value {
    part("", "Cluster", name, json!({}))
}

pub fn pool(cluster: &str, name: &str, replicas: u32) -> Value {
    part("", "MachineDeployment", name, json!({"clusterName": cluster, "replicas": replicas}))
}

pub fn namespace() -> Value {
    json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "fleet"}})
}

pub fn release(name: &str) -> Value {
    let metadata = json!({"name": name, "namespace": "flux-system"});
    json!({"apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease", "metadata": metadata, "spec": {}})
}

pub fn kustomization(name: &str) -> Value {
    json!({
        "apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization",
        "metadata": {"name": name, "namespace": "flux-system"}, "spec": {"prune": true},
    })
}

/// Returns the API server's Lease, which sets the time to the start of 2026.
pub fn lease() -> Value {
    let labels = json!({"apiserver.kubernetes.io/identity": "kube-apiserver"});
    json!({
        "apiVersion": "coordination.k8s.io/v1", "kind": "Lease",
        "metadata": {"name": "apiserver", "namespace": "kube-system", "labels": labels},
        "spec": {"renewTime": "2026-01-01T00:00:00.000000Z"},
    })
}

pub fn site(objects: &[&Value]) -> Site {
    Site(objects.iter().map(|it| (*it).clone()).collect())
}

pub trait Edits: Sized {
    fn labelled(&self, key: &str, value: &str) -> Self;
    fn annotated(&self, key: &str, value: &str) -> Self;
    /// Adds the labels that Flux sets for this HelmRelease or Kustomization.
    fn held_by(&self, holder: &Self) -> Self;
    /// Returns the object as stored in a cluster since this day. A Cluster is marked as running.
    fn stored_since(&self, day: &str) -> Self;

    fn protected(&self) -> Self {
        self.labelled(PROTECT, "true")
    }

    fn stored(&self) -> Self {
        self.stored_since("2024-01-01")
    }
}

impl Edits for Value {
    fn labelled(&self, key: &str, value: &str) -> Self {
        let mut object = self.clone();
        object["metadata"]["labels"][key] = value.into();
        object
    }

    fn annotated(&self, key: &str, value: &str) -> Self {
        let mut object = self.clone();
        object["metadata"]["annotations"][key] = value.into();
        object
    }

    fn held_by(&self, holder: &Self) -> Self {
        let (group, _) = holder["apiVersion"].as_str().unwrap().split_once('/').unwrap();
        ["name", "namespace"].into_iter().fold(self.clone(), |object, key| {
            object.labelled(&format!("{group}/{key}"), holder["metadata"][key].as_str().unwrap())
        })
    }

    fn stored_since(&self, day: &str) -> Self {
        let mut object = self.clone();
        object["metadata"]["uid"] = format!("{}-{}", self["kind"], self["metadata"]["name"]).into();
        object["metadata"]["creationTimestamp"] = format!("{day}T00:00:00Z").into();
        match self["kind"].as_str().unwrap() {
            "Cluster" => object["status"] = json!({"initialization": {"controlPlaneInitialized": true}}),
            "HelmRelease" | "Kustomization" => {
                object["metadata"]["finalizers"] = json!(["finalizers.fluxcd.io"])
            }
            _ => {}
        }
        object
    }
}
