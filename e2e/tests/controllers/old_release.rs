//! The crash that bulkhead began with: Velero restores a ClusterResourceSetBinding without its owner into Cluster API
//! v1.0.

use std::path::PathBuf;

use e2e::api::objects;
use e2e::{Daemon, Output, Release, Stack, eventually, read};
use serde_json::json;

use crate::backup::{back_up, restore};
use crate::managers::upstream;
use crate::trial::Trial;

const CONTROLLER: &str = "cluster-api-1.0";

/// A new management cluster, and a backup of the one that was lost.
struct Recovery {
    stack: Stack,
    velero: PathBuf,
    backup: PathBuf,
}

/// This uses Velero's default order, in which Clusters come last.
pub fn binding_restored_first(trial: &Trial) {
    let recovery = Recovery::start(trial);
    let restored = recovery.restore();
    let Some(guard) = &trial.guard else { return recovery.crashes_at_every_start(restored) };
    assert!(restored.is_denial(guard.policy, &format!("({})", guard.rule)), "{restored}");
    recovery.restore().succeeds();
    recovery.runs_on();
}

pub fn binding_restored_last(trial: &Trial) {
    let recovery = Recovery::start(trial);
    recovery.stack.create_namespace("lost");
    recovery
        .stack
        .kubectl("create -f nightly/resources/clusters.cluster.x-k8s.io/namespaces/lost")
        .succeeds();
    let restored = recovery.restore();
    let Some(guard) = &trial.guard else { return recovery.crashes_at_every_start(restored) };
    restored.warns(&format!("({})", guard.rule));
    recovery.runs_on();
}

impl Recovery {
    fn start(trial: &Trial) -> Self {
        let stack = Stack::bare(&format!(
            "{}-{}",
            trial.name,
            if trial.guard.is_some() { "with" } else { "without" }
        ));
        let definitions = ["cluster.x-k8s.io_clusters", "addons.cluster.x-k8s.io_clusterresourcesetbindings"]
            .map(|file| objects(&read(upstream(&format!("old-module/config/crd/bases/{file}.yaml")))));
        stack.install_definitions(&definitions.concat());
        if let Some(guard) = &trial.guard {
            stack.install(&Release::shared().only(&[guard.policy]));
        }
        let metadata = json!({"name": "edge", "namespace": "lost"});
        let cluster = json!({"apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Cluster", "metadata": metadata, "spec": {}});
        let mut binding = json!({
            "apiVersion": "addons.cluster.x-k8s.io/v1beta1", "kind": "ClusterResourceSetBinding", "metadata": metadata,
            "spec": {"bindings": [{"clusterResourceSetName": "cni"}]},
        });
        binding["metadata"]["ownerReferences"] = json!([{"apiVersion": cluster["apiVersion"], "kind": "Cluster", "name": "edge", "uid": "of-the-lost-one"}]);
        let backup = back_up(&stack, "nightly", &[cluster, binding]);
        Self { velero: stack.kubeconfig_of_pod("default", "velero"), backup, stack }
    }

    fn restore(&self) -> Output {
        restore(&self.stack, &self.velero, &self.backup)
    }

    fn start_controller(&self) -> Daemon {
        self.stack.sandbox.start(CONTROLLER, &mut self.stack.sandbox.launcher(upstream(CONTROLLER)))
    }

    fn crashes_at_every_start(&self, restored: Output) {
        restored.succeeds();
        for start in 1..=2 {
            let mut controller = self.start_controller();
            eventually("the controller has ended", || controller.has_ended().then_some(()).ok_or("it runs"));
            let log = read(self.stack.sandbox.log(CONTROLLER));
            assert_eq!(log.matches("panic: runtime error: invalid memory address").count(), start, "{log}");
        }
    }

    /// No garbage collector runs, so it is the controller that removes the binding after its Cluster.
    fn runs_on(&self) {
        let mut controller = self.start_controller();
        self.stack.kubectl("-n lost get clusterresourcesetbinding edge").succeeds();
        self.stack.kubectl("-n lost delete cluster edge").succeeds();
        self.stack.wait_until_gone("-n lost clusterresourcesetbindings");
        assert!(!controller.has_ended());
    }
}
