//! Every way of removing a cluster that has credentials finishes. Cluster API is real; the Nutanix provider is a
//! stand-in under the provider's own account, which `credentials-in-use` guards.

use e2e::api::{Api, objects, stream};
use e2e::{Providers, fixture, minimal_definition};
use serde_json::{Value, json};

use crate::audit::{assert_no_lasting_refusal, wait_for_refusal};
use crate::life::move_namespace;
use crate::managers::World;
use crate::site::Site;

const INFRASTRUCTURE: &str = "infrastructure.cluster.x-k8s.io";

pub fn definitions() -> [Value; 2] {
    ["NutanixCluster", "NutanixMachine"].map(|kind| {
        let mut definition =
            minimal_definition(&json!({"group": INFRASTRUCTURE, "versions": ["v1beta1"]}), kind);
        definition["metadata"]["labels"] =
            json!({"cluster.x-k8s.io/v1beta1": "v1beta1", "clusterctl.cluster.x-k8s.io": ""});
        definition
    })
}

#[test]
fn a_deletion_in_the_background_finishes() {
    removed("nutanix_background", |site| _ = site.kubectl("delete cluster edge --wait=false").succeeds());
}

#[test]
fn a_deletion_in_the_foreground_finishes() {
    removed("nutanix_foreground", |site| {
        site.kubectl("delete cluster edge --cascade=foreground --wait=false").succeeds();
        wait_for_refusal(site.stack, &site.namespace, "generic-garbage-collector on nutanixclusters");
    });
}

#[test]
fn deleting_the_manifest_finishes() {
    removed("nutanix_manifest", |site| {
        // As in the provider's own file, the credentials come first.
        site.kubectl(
            "delete --wait=false configmap/prism-trust secret/prism-login cluster/edge nutanixcluster/edge",
        )
        .fails_with("(credentials-needed)")
        .fails_with("(machines-remain)");
    });
}

#[test]
fn a_namespace_that_is_forced_drains() {
    let site = removed("nutanix_namespace", |site| {
        let namespace = &site.namespace;
        site.kubectl(&format!("annotate namespace {namespace} bulkhead/skip=namespace-holds-clusters"))
            .succeeds();
        site.kubectl(&format!("delete namespace {namespace} --wait=false")).succeeds();
        wait_for_refusal(site.stack, namespace, "namespace-controller on secrets");
    });
    site.stack.wait_until_gone(&format!("namespace {}", site.namespace));
}

#[test]
fn a_move_takes_the_credentials_along() {
    let (mut site, stored) = guarded_cluster("nutanix_moved");
    // clusterctl moves only provisioned Machines, and this one has no node.
    site.kubectl(r#"patch nutanixmachine worker --type=merge -p {"metadata":{"finalizers":null}}"#)
        .succeeds();
    site.kubectl("delete machine worker --timeout=10m").succeeds();
    let up = json!({"status": {"ready": true}});
    site.kubectl(&format!("patch nutanixcluster edge --subresource=status --type=merge -p {up}")).succeeds();
    let initialized = json!({"status": {"conditions": [{
        "type": "ControlPlaneInitialized", "status": "True", "reason": "Initialized", "message": "",
        "lastTransitionTime": "2026-01-01T00:00:00Z",
    }]}});
    site.kubectl(&format!("patch cluster edge --subresource=status --type=merge -p {initialized}"))
        .succeeds();

    let target = &World::shared().strict;
    move_namespace(&site, target);
    wait_until_gone(&site, &stored);
    let arrived = format!("-n {} delete secret prism-login", site.namespace);
    site.stack = target;
    site.stack.is_refused(&arrived, "", "credentials-in-use", "NutanixCluster");
}

/// Starts the provider only after `begin`, so that the other controllers act first.
fn removed(test: &str, begin: impl FnOnce(&Site)) -> Site {
    let (site, stored) = guarded_cluster(test);
    let home = format!("{}-provider", site.namespace);
    site.stack.create_namespace(&home);
    let provider = site.stack.kubeconfig_of_pod(&home, "capx-controller-manager");
    begin(&site);
    let _provider = Providers::nutanix(&Api::new(&provider).unwrap(), &site.namespace);
    wait_until_gone(&site, &stored);
    site
}

/// Also returns the cluster's objects as they were stored.
fn guarded_cluster(test: &str) -> (Site, Vec<Value>) {
    let site = Site::planned(&World::shared().guarded, test, json!({}));
    let stored = site.stack.create_linked(&site.namespace, &running_cluster());
    // The server's lists lag, and a deletion that no guard has seen would prove nothing.
    for (part, policy) in
        [("secret prism-login", "credentials-in-use"), ("nutanixcluster edge", "teardown-order")]
    {
        site.stack.is_refused(&format!("-n {} delete {part}", site.namespace), "", policy, "edge");
    }
    site.kubectl("wait nutanixmachine worker --for=jsonpath={.metadata.ownerReferences} --timeout=10m")
        .succeeds();
    (site, stored)
}

fn wait_until_gone(site: &Site, stored: &[Value]) {
    let everything = site.stack.sandbox.write(&format!("{}.json", site.namespace), stream(stored));
    site.stack.wait_until_gone(&format!("-f {}", everything.display()));
    assert_no_lasting_refusal(site.stack, &site.namespace);
}

/// Returns a cluster with one Machine and no control plane.
fn running_cluster() -> Vec<Value> {
    let mut cluster = objects(&fixture("cluster.yaml"));
    cluster.retain(|object| {
        ["Cluster", "NutanixCluster", "Secret", "ConfigMap"].iter().any(|it| object["kind"] == *it)
    });
    cluster[0]["spec"]["controlPlaneRef"] = Value::Null;
    let metadata = |finalizer: &str| json!({"name": "worker", "labels": {"cluster.x-k8s.io/cluster-name": "edge"}, "finalizers": [finalizer]});
    cluster.push(json!({
        "apiVersion": format!("{INFRASTRUCTURE}/v1beta1"), "kind": "NutanixMachine",
        "metadata": metadata("infrastructure.cluster.x-k8s.io/nutanixmachine"),
        "spec": {"image": {"type": "name", "name": "rocky-9-kube-v1.31.4"}},
    }));
    cluster.push(json!({
        "apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Machine", "metadata": metadata("machine.cluster.x-k8s.io"),
        "spec": {
            "clusterName": "edge", "bootstrap": {"dataSecretName": "worker"},
            "infrastructureRef": {"apiGroup": INFRASTRUCTURE, "kind": "NutanixMachine", "name": "worker"},
        },
    }));
    cluster
}
