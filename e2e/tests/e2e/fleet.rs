//! A running Cluster API cluster in a namespace of its own, under every policy at once.

use e2e::api::objects;
use e2e::{Output, Stack, fixture};

/// The name includes the group, since other projects have Clusters too.
pub const CLUSTER: &str = "clusters.cluster.x-k8s.io";

pub struct Fleet {
    pub stack: &'static Stack,
    pub namespace: &'static str,
}

impl Fleet {
    pub fn running(namespace: &'static str) -> Self {
        let stack = Stack::shared();
        stack.create_namespace(namespace);
        stack.create_linked(namespace, &objects(&fixture("cluster.yaml")));
        let fleet = Self { stack, namespace };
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
}
