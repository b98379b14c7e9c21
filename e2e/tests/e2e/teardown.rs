//! Every way of removing a cluster finishes with all policies on. Each starts from a [`Fleet`], which has
//! seen the guards refuse its parts.

use e2e::api::{name, objects};
use e2e::{Stack, fixture};
use serde_json::Value;

use crate::fleet::{CLUSTER, Fleet, MACHINES, exported, stream};

#[test]
fn every_policy_is_on_and_fails_closed() {
    let webhooks = Stack::shared().get("mutatingwebhookconfigurations,validatingwebhookconfigurations");
    let webhooks = webhooks["items"].as_array().unwrap();
    for policy in catalog::policies() {
        let own =
            webhooks.iter().find(|webhook| name(webhook) == format!("clusterwide-bulkhead-{}", policy.name));
        assert_eq!(own.expect(policy.name)["webhooks"][0]["failurePolicy"], "Fail");
    }
}

#[test]
fn a_background_deletion_finishes() {
    let fleet = Fleet::running("background");
    fleet.kubectl(&format!("delete {CLUSTER} edge --wait=false")).succeeds();
    for part in ["kubeadmcontrolplane edge", "nutanixcluster edge"] {
        fleet.refuses_to_delete(part, "teardown-order", "workers-1-a");
    }
    let _providers = fleet.start_providers();
    fleet.wait_until_gone();
}

#[test]
fn a_foreground_deletion_finishes() {
    let fleet = Fleet::running("foreground");
    fleet.kubectl(&format!("delete {CLUSTER} edge --cascade=foreground --wait=false")).succeeds();
    // The collector goes for every dependent at once, and has got as far as the worker before anything else runs.
    let collected = "workers-1-a --for=jsonpath={.metadata.deletionTimestamp} --timeout=4m";
    fleet.kubectl(&format!("wait {MACHINES} {collected}")).succeeds();
    let infrastructure = fleet.kubectl("get nutanixcluster edge -o json").json();
    assert!(infrastructure["metadata"]["deletionTimestamp"].is_null(), "the collector was not held back");

    let _providers = fleet.start_providers();
    fleet.wait_until_gone();
}

#[test]
fn a_paused_cluster_goes_once_it_is_unpaused() {
    let fleet = Fleet::running("paused");
    let _providers = fleet.start_providers();
    fleet.pause(true);
    fleet.refuses_to_delete(&format!("{CLUSTER} edge"), "paused-deletion", "spec.paused");
    fleet.pause(false);
    fleet.kubectl(&format!("delete {CLUSTER} edge --wait=false")).succeeds();
    fleet.wait_until_gone();

    fleet.kubectl("delete namespace paused --wait=false").succeeds();
    fleet.stack.wait_until_gone("namespace paused");
}

#[test]
fn a_namespace_is_refused_with_a_cluster_in_it_and_drains_if_forced() {
    let fleet = Fleet::running("drained");
    let _providers = fleet.start_providers();
    fleet.refuses_to_delete("namespace drained", "namespace-holds-clusters", "edge");
    fleet.kubectl("annotate namespace drained bulkhead/skip=namespace-holds-clusters").succeeds();
    fleet.kubectl("delete namespace drained --wait=false").succeeds();
    fleet.stack.wait_until_gone("namespace drained");
}

#[test]
fn deleting_the_manifest_twice_finishes() {
    let mut objects = objects(&fixture("cluster.yaml"));
    // With no owner to take it along, the template is left for the second run.
    let template = objects.iter_mut().find(|object| object["kind"] == "NutanixMachineTemplate").unwrap();
    template["metadata"]["ownerReferences"] = Value::Array(Vec::new());
    let fleet = Fleet::of("manifest", &objects);

    // As in the provider's own file, the credentials come first.
    let kinds = "ConfigMap Secret KubeadmConfigTemplate Cluster MachineDeployment KubeadmControlPlane \
                 NutanixCluster NutanixMachineTemplate";
    let manifest = stream(
        kinds.split_whitespace().flat_map(|kind| objects.iter().find(|object| object["kind"] == kind)),
    );
    let delete =
        || fleet.stack.kubectl_with("-n manifest delete --ignore-not-found --wait=false -f -", &manifest);
    delete()
        .fails_with("(credentials-needed)")
        .fails_with("(machines-remain)")
        .fails_with("(template-needed)");

    let _providers = fleet.start_providers();
    fleet.stack.wait_until_gone(&format!("-n manifest {CLUSTER}"));
    assert!(delete().succeeds().stdout.contains("nutanixmachinetemplate"));
    fleet.wait_until_gone();
}

/// With a second namespace as the target cluster.
#[test]
fn the_sequence_of_clusterctl_move_finishes() {
    let mut source = Fleet::running("move-source");
    let _source_providers = source.start_providers();
    source.pause(true);
    source.objects[0] = source.kubectl(&format!("get {CLUSTER} edge -o json")).json();

    let target = Fleet::of("move-target", &source.objects.iter().map(exported).collect::<Vec<_>>());
    let _target_providers = target.start_providers();
    for object in source.objects.iter().rev() {
        for step in [
            r#"patch --type=merge -p {"metadata":{"annotations":{"clusterctl.cluster.x-k8s.io/delete-for-move":""}}}"#,
            "delete --wait=false",
        ] {
            source.stack.kubectl_with(&format!("{step} -f -"), &object.to_string()).succeeds();
        }
        if object["metadata"]["finalizers"].is_array() {
            let strip = r#"patch --type=merge -p {"metadata":{"finalizers":[]}} -f -"#;
            source.stack.kubectl_with(strip, &object.to_string()).succeeds();
        }
    }
    source.wait_until_gone();
    target.pause(false);

    let arrived = target.stack.kubectl_with("get -o name -f -", &stream(&target.objects)).succeeds();
    assert_eq!(arrived.stdout.lines().count(), source.objects.len());
    target.kubectl(&format!("delete {CLUSTER} edge --wait=false")).succeeds();
    target.wait_until_gone();
}
