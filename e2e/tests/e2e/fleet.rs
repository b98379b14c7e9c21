//! A running Cluster API cluster in a namespace of its own, under every policy at once.

use e2e::api::objects;
use e2e::{Output, Providers, Stack, fixture};
use serde_json::Value;

/// Cluster API's kinds by their full names, since other projects have Clusters and Machines too.
pub const CLUSTER: &str = "clusters.cluster.x-k8s.io";
pub const MACHINES: &str = "machines.cluster.x-k8s.io";

pub struct Fleet {
    pub stack: &'static Stack,
    pub namespace: &'static str,
    /// As stored, owners first.
    pub objects: Vec<Value>,
}

impl Fleet {
    pub fn running(namespace: &'static str) -> Self {
        Self::of(namespace, &objects(&fixture("cluster.yaml")))
    }

    pub fn of(namespace: &'static str, objects: &[Value]) -> Self {
        let stack = Stack::shared();
        stack.create_namespace(namespace);
        let fleet = Self { stack, namespace, objects: stack.create_linked(namespace, objects) };
        fleet.wait_until_seen();
        fleet
    }

    /// The server's lists lag, and a deletion that no guard has seen would prove nothing.
    fn wait_until_seen(&self) {
        for (object, policy, blocker) in [
            ("secret prism-login", "credentials-in-use", "NutanixCluster"),
            ("nutanixmachinetemplate nodes", "template-in-use", "KubeadmControlPlane"),
            ("kubeadmconfigtemplate workers", "template-in-use", "MachineDeployment"),
            ("nutanixcluster edge", "teardown-order", "(cluster-still-live)"),
        ] {
            self.refuses_to_delete(object, policy, blocker);
        }
    }

    pub fn kubectl(&self, arguments: &str) -> Output {
        self.stack.kubectl(&format!("-n {} {arguments}", self.namespace))
    }

    #[track_caller]
    pub fn refuses_to_delete(&self, object: &str, policy: &str, text: &str) {
        self.stack.is_refused(
            &format!("-n {} delete --wait=false {object}", self.namespace),
            "",
            policy,
            text,
        );
    }

    pub fn pause(&self, paused: bool) {
        self.kubectl(&format!(r#"patch {CLUSTER} edge --type=merge -p {{"spec":{{"paused":{paused}}}}}"#))
            .succeeds();
    }

    pub fn start_providers(&self) -> Providers {
        Providers::cluster_api(&self.stack.api, self.namespace)
    }

    #[track_caller]
    pub fn wait_until_gone(&self) {
        let file = self.stack.sandbox.write(&format!("{}.json", self.namespace), stream(&self.objects));
        self.stack.wait_until_gone(&format!("-f {}", file.display()));
    }
}

/// For `kubectl -f`.
pub fn stream<'a>(objects: impl IntoIterator<Item = &'a Value>) -> String {
    objects.into_iter().map(|object| format!("{object}\n")).collect()
}

/// A stored object without what belongs to the cluster that it was in.
pub fn exported(stored: &Value) -> Value {
    let mut object = stored.clone();
    object.as_object_mut().unwrap().remove("status");
    let kept = ["name", "labels", "annotations", "finalizers", "ownerReferences"];
    object["metadata"].as_object_mut().unwrap().retain(|key, _| kept.contains(&key.as_str()));
    object
}
