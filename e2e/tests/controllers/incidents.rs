//! Each incident, as `confirmations.rs` declares it. Where the mistake gets through, the test waits for its harm.
//! Where it is refused, the sound way must finish.

use e2e::api::{name, stream, text};
use e2e::eventually;
use serde_json::{Value, json};

pub use crate::class_patches::*;
pub use crate::foundations::*;
use crate::managers::World;
pub use crate::old_release::{binding_restored_first, binding_restored_last};
pub use crate::references::*;
use crate::site::Site;
use crate::trial::Trial;

/// This is far more Machines than any pool here asks for.
const RUNAWAY: usize = 8;
pub const DELETION_HOOK: &str = "pre-terminate.delete.hook.machine.cluster.x-k8s.io/test";

pub fn pool_template_deleted(trial: &Trial) {
    let mut site = trial.running_site(json!({}));
    if trial.gets_through(&site, "delete devmachinetemplate workers-1", "") {
        site.scale_workers(2);
        site.kubectl("wait machinesets --all --for=jsonpath={.spec.replicas}=2 --timeout=10m").succeeds();
        site.wait_for_condition("machinesets", "DevMachineTemplate does not exist");
        assert_eq!(site.machines_of("workers").len(), 1);
    } else {
        site.kubectl("delete --wait=false machinedeployment/workers devmachinetemplate/workers-1").succeeds();
        site.stack.wait_until_gone(&format!("-n {} machinedeployments", site.namespace));
    }
}

pub fn class_template_deleted(trial: &Trial) {
    let mut site = trial.running_site(json!({"fromClass": true}));
    if trial.gets_through(&site, "delete devclustertemplate standard", "") {
        site.scale_workers(2);
        site.wait_for_condition("clusters", "failed to retrieve DevClusterTemplate");
        assert_eq!(site.list("machinedeployments")[0]["spec"]["replicas"], 1);
    } else {
        site.kubectl("delete cluster site --wait=false").succeeds();
        site.kubectl("delete devclustertemplate standard").succeeds();
        site.wait_until_gone();
    }
}

pub fn infrastructure_deleted(trial: &Trial) {
    let site = trial.running_site(json!({}));
    if trial.gets_through(&site, "delete devcluster site --wait=false", "") {
        site.wait_for_repeated("core", "DevCluster has been deleted after being provisioned");
    } else {
        site.delete();
    }
}

pub fn control_plane_deleted(trial: &Trial) {
    // The controller waits while there are workers.
    let site = trial.running_site(json!({"pools": {"workers": 0}}));
    if trial.gets_through(&site, "delete kubeadmcontrolplane site --wait=false", "") {
        site.wait_for_repeated("core", "KubeadmControlPlane has been deleted after being initialized");
        assert_eq!(site.list("machines"), [] as [Value; 0]);
    } else {
        site.delete();
    }
}

pub fn infrastructure_ahead_of_machines(trial: &Trial) {
    let site = trial.running_site(json!({}));
    hold_workers(&site);
    site.kubectl("delete cluster site --wait=false").succeeds();
    if trial.gets_through(&site, "delete devcluster site --wait=false", "") {
        assert_workers_are_stranded(&site);
    } else {
        release_workers(&site);
        site.wait_until_gone();
    }
}

/// Keeps the workers from being deleted, as a long drain would.
fn hold_workers(site: &Site) {
    site.kubectl(&format!("annotate machines -l pool=workers {DELETION_HOOK}=held")).succeeds();
}

fn release_workers(site: &Site) {
    site.kubectl(&format!("annotate machines -l pool=workers {DELETION_HOOK}-")).succeeds();
}

/// Expects workers that are held, and whose infrastructure is being deleted.
fn assert_workers_are_stranded(site: &Site) {
    site.stack.wait_until_gone(&format!("-n {} devclusters", site.namespace));
    release_workers(site);
    let worker =
        format!("devmachine {}", text(&site.machines_of("workers")[0]["spec"]["infrastructureRef"]["name"]));
    site.kubectl(&format!("wait {worker} --for=jsonpath={{.metadata.deletionTimestamp}} --timeout=10m"))
        .succeeds();
    let refusals = || {
        let log = World::shared().cloud_log();
        let mark = format!("{}/{}", site.namespace, worker.trim_start_matches("devmachine "));
        log.lines()
            .filter(|line| line.contains(&mark) && line.contains("DevCluster is not available yet"))
            .count()
    };
    // The new label makes the provider reconcile the worker again.
    let before = refusals();
    site.kubectl(&format!("label {worker} retry=yes")).succeeds();
    eventually("the provider gives up on the worker", || {
        (refusals() > before).then_some(()).ok_or("it has not")
    });
    assert_eq!(site.machines_of("workers").len(), 1);
}

/// The in-memory provider has no pools, so the test reports the infrastructure as ready.
pub fn pool_part_deleted(trial: &Trial) {
    let site = trial.running_site(json!({}));
    let part = json!({
        "apiVersion": "infrastructure.cluster.x-k8s.io/v1beta2", "kind": "DevMachinePool", "metadata": {"name": "spot"},
        "spec": {"providerID": "in-memory://spot"},
    });
    let machine = json!({
        "clusterName": "site", "version": site.values["version"], "bootstrap": {"dataSecretName": "spot"},
        "infrastructureRef": {"apiGroup": "infrastructure.cluster.x-k8s.io", "kind": "DevMachinePool", "name": "spot"},
    });
    let pool = json!({
        "apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "MachinePool", "metadata": {"name": "spot"},
        "spec": {"clusterName": "site", "replicas": 0, "template": {"spec": machine}},
    });
    site.kubectl_with("create -f -", &stream([&part, &pool])).succeeds();
    let ready = json!({"status": {"ready": true}});
    site.kubectl(&format!("patch devmachinepool spot --subresource=status --type=merge -p {ready}"))
        .succeeds();
    let provisioned = "{.status.initialization.infrastructureProvisioned}=true";
    site.kubectl(&format!("wait machinepool spot --for=jsonpath={provisioned} --timeout=10m")).succeeds();

    if trial.gets_through(&site, "delete devmachinepool spot", "") {
        let failed = "{.status.deprecated.v1beta1.failureReason}=InvalidConfiguration";
        site.kubectl(&format!("wait machinepool spot --for=jsonpath={failed} --timeout=10m")).succeeds();
    } else {
        site.kubectl("delete machinepool spot --wait=false").succeeds();
        site.stack.wait_until_gone(&format!("-n {} machinepool/spot devmachinepool/spot", site.namespace));
    }
}

pub fn paused_cluster_deleted(trial: &Trial) {
    let site = trial.running_site(json!({}));
    site.pause(true);
    site.kubectl("wait cluster site --for=condition=Paused --timeout=10m").succeeds();
    if trial.gets_through(&site, "delete cluster site --wait=false", "") {
        site.kubectl("wait cluster site --for=delete --timeout=10s").fails_with("timed out");
        assert!(
            site.list("machines").iter().all(|machine| machine["metadata"]["deletionTimestamp"].is_null())
        );
        site.pause(false);
        site.wait_until_gone();
    } else {
        site.pause(false);
        site.delete();
    }
}

pub fn namespace_deleted(trial: &Trial) {
    let site = trial.running_site(json!({}));
    hold_workers(&site);
    let delete = format!("delete namespace {} --wait=false", site.namespace);
    if trial.gets_through(&site, &delete, "") {
        // Whether the worker's VM is then destroyed or stranded depends on the order, which is random.
        let parts = "secret/site-ca secret/site-kubeconfig devcluster/site";
        site.stack.wait_until_gone(&format!("-n {} {parts}", site.namespace));
        assert_eq!(site.machines_of("workers").len(), 1);
    } else {
        release_workers(&site);
        site.delete();
        site.kubectl(&delete).succeeds();
        site.stack.wait_until_gone(&format!("namespace {}", site.namespace));
    }
}

pub fn version_left_out(trial: &Trial) {
    let site = trial.running_site(json!({}));
    let sound = another_pool(&site, "MachineDeployment", json!({}));
    let mut faulty = sound.clone();
    faulty["spec"]["template"]["spec"]["version"] = Value::Null;
    if trial.gets_through(&site, "create -f -", &faulty.to_string()) {
        site.wait_for_repeated("bootstrap", "failed to parse kubernetes version");
        assert_eq!(site.machines_of("copy")[0]["status"]["phase"], "Pending");
    } else {
        add_and_remove(site, &sound);
    }
}

pub fn deployment_copied(trial: &Trial) {
    copied_with_its_old_name(trial, "MachineDeployment", "cluster.x-k8s.io/deployment-name");
}

pub fn set_copied(trial: &Trial) {
    copied_with_its_old_name(trial, "MachineSet", "cluster.x-k8s.io/set-name");
}

fn copied_with_its_old_name(trial: &Trial, kind: &str, label: &str) {
    let site = trial.running_site(json!({}));
    let faulty = another_pool(&site, kind, json!({label: "original"}));
    if trial.gets_through(&site, "create -f -", &faulty.to_string()) {
        eventually("the Machines multiply", || {
            let count = site.machines_of("copy").len();
            if count >= RUNAWAY { Ok(()) } else { Err(count) }
        });
        // Otherwise the Machines would go on multiplying.
        site.pause(true);
    } else {
        let sound = another_pool(&site, kind, json!({label: "copy"}));
        add_and_remove(site, &sound);
    }
}

pub fn selector_with_exists(trial: &Trial) {
    let site = trial.running_site(json!({}));
    let mut pool = another_pool(&site, "MachineDeployment", json!({}));
    pool["spec"]["selector"]["matchExpressions"] = json!([{"key": "pool", "operator": "Exists"}]);
    if trial.gets_through(&site, "create -f -", &pool.to_string()) {
        site.wait_for_repeated("core", "failed to convert label selector to a map");
        site.kubectl("delete machinedeployment copy --timeout=10s").fails_with("timed out");
    } else {
        pool["spec"]["selector"]["matchExpressions"] =
            json!([{"key": "pool", "operator": "In", "values": ["copy"]}]);
        add_and_remove(site, &pool);
    }
}

pub fn binding_without_cluster_name(trial: &Trial) {
    let site = Site::planned(trial.management(), trial.name, json!({}));
    let cluster = json!({
        "apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Cluster", "metadata": {"name": "site"},
        "spec": {"controlPlaneRef": {
            "apiVersion": "controlplane.cluster.x-k8s.io/v1beta1", "kind": "KubeadmControlPlane", "name": "site",
        }},
    });
    let binding = json!({
        "apiVersion": "addons.cluster.x-k8s.io/v1beta1", "kind": "ClusterResourceSetBinding",
        "metadata": {"name": "site"}, "spec": {"bindings": [{"clusterResourceSetName": "addons"}]},
    });
    let created = site.kubectl_with("create -f -", &stream([&cluster, &binding])).succeeds();
    site.delete();
    if let Some(guard) = &trial.guard {
        created.warns(&format!("({})", guard.rule));
        site.stack.wait_until_gone(&format!("-n {} clusterresourcesetbindings", site.namespace));
    } else {
        site.wait_for_repeated("core", "failed to find cluster");
        assert_eq!(site.list("clusterresourcesetbindings.addons").len(), 1);
    }
}

/// A pool named `copy` like the site's own, which selects by these labels too.
fn another_pool(site: &Site, kind: &str, mut labels: Value) -> Value {
    let mut pool = site.copy_of("MachineDeployment");
    labels["pool"] = "copy".into();
    pool["kind"] = kind.into();
    pool["spec"]["selector"]["matchLabels"] = labels.clone();
    pool["spec"]["template"]["metadata"]["labels"] = labels;
    pool
}

fn add_and_remove(mut site: Site, pool: &Value) {
    site.kubectl_with("create -f -", &pool.to_string()).succeeds();
    site.values["pools"][name(pool)] = 1.into();
    site.wait_until_ready();
    site.kubectl_with("delete --timeout=10m -f -", &pool.to_string()).succeeds();
}
