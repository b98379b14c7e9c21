//! Incidents in which something is deleted that a whole cluster rests on.

use e2e::api::{name, stream};
use e2e::minimal_definition;
use serde_json::json;

use crate::site::Site;
use crate::tool::Tool;
use crate::trial::Trial;

/// This uses a kind of its own, since every other test needs the in-memory provider's CRDs.
pub fn definition_deleted(trial: &Trial) {
    let site = Site::planned(trial.management(), trial.name, json!({}));
    let group = "infrastructure.cluster.x-k8s.io";
    let mut definition = minimal_definition(&json!({"group": group, "versions": ["v1"]}), "OrchardCluster");
    definition["metadata"]["labels"] = json!({"cluster.x-k8s.io/v1beta2": "v1"});
    site.stack.install_definitions(std::slice::from_ref(&definition));
    let part =
        json!({"apiVersion": format!("{group}/v1"), "kind": "OrchardCluster", "metadata": {"name": "site"}});
    let cluster = json!({
        "apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster", "metadata": {"name": "site"},
        "spec": {"infrastructureRef": {"apiGroup": group, "kind": "OrchardCluster", "name": "site"}},
    });
    site.kubectl_with("create -f -", &stream([&part, &cluster])).succeeds_quietly();
    site.wait_until_owned("orchardcluster site", "site");

    let delete = format!("delete crd {} --timeout=10m", name(&definition));
    if trial.gets_through(&site, &delete, "") {
        site.kubectl("delete cluster site --wait=false").succeeds();
        site.wait_for_repeated("core", "failed to get CustomResourceDefinition metadata");
        assert_eq!(site.list("clusters").len(), 1);
    } else {
        site.delete();
        site.kubectl(&delete).succeeds();
    }
}

pub fn authority_deleted(trial: &Trial) {
    let mut site = trial.running_site(json!({"pools": {"workers": 0}}));
    if trial.gets_through(&site, "delete secret site-ca", "") {
        site.scale_workers(1);
        site.wait_for_repeated("bootstrap", "missing certificate");
        assert_eq!(site.machines_of("workers")[0]["status"]["phase"], "Pending");
    } else {
        site.delete();
        site.stack
            .wait_until_gone(&format!("-n {} secret site-ca site-etcd site-proxy site-sa", site.namespace));
    }
}

pub fn only_member_deleted(trial: &Trial) {
    let mut site = trial.running_site(json!({"pools": {"workers": 0}}));
    let machine = format!("machine {}", name(&site.list("machines")[0]));
    if trial.gets_through(&site, &format!("delete {machine} --wait=false"), "") {
        site.stack.wait_until_gone(&format!("-n {} {machine}", site.namespace));
        site.wait_for_repeated("bootstrap", "connection to the workload cluster is down");
        assert_eq!(site.list("machines")[0]["status"]["phase"], "Pending");
    } else {
        // The remedy: a rollout replaces the Machine.
        site.change(Tool::Kubectl, json!({"revision": 2}));
        site.stack.wait_until_gone(&format!("-n {} {machine}", site.namespace));
        site.delete();
    }
}
