//! Further replicas of the policy server, each with an address and a Pod of its own. No webhook leads to them.

use std::net::Ipv4Addr;
use std::sync::atomic::{AtomicU8, Ordering};

use serde_json::{Value, json};

use crate::Cluster;
use crate::api::text;
use crate::server::{Pod, Server};

pub struct Replica<'c> {
    cluster: &'c Cluster,
    /// The API path of the replica's Pod.
    path: String,
    server: Server,
}

impl<'c> Replica<'c> {
    /// Starts another process like this one, as a ready Pod of this Deployment.
    pub(crate) fn start(cluster: &'c Cluster, name: &str, deployment: &Value, like: Pod) -> Self {
        // `scripts/isolated` provides these addresses.
        static LAST_HOST: AtomicU8 = AtomicU8::new(1);
        let address = Ipv4Addr::new(198, 51, 100, LAST_HOST.fetch_add(1, Ordering::Relaxed) + 1);
        let mut server = Server::at(address, like.variables["KUBEWARDEN_PORT"].parse().unwrap());
        server.roll_out(cluster, name, like);

        let mut pod = deployment["spec"]["template"].clone();
        pod["metadata"]["name"] = name.into();
        let pods = format!("/api/v1/namespaces/{}/pods", text(&deployment["metadata"]["namespace"]));
        cluster.api.create(&pods, &pod).unwrap();
        let replica = Self { cluster, path: format!("{pods}/{name}"), server };
        let ready = json!({"type": "Ready", "status": "True"});
        replica.set_status(json!({"podIP": address, "podIPs": [{"ip": address}], "conditions": [ready]}));
        replica
    }

    /// Ends the process before the kubelet has noticed.
    pub fn crash(&mut self) {
        self.server.stop();
    }

    /// Sets the status that the kubelet gives a container that keeps crashing.
    pub fn back_off(&self) {
        let container =
            json!({"name": "policy-server", "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
        let unready = json!({"type": "Ready", "status": "False"});
        self.set_status(json!({"conditions": [unready], "containerStatuses": [container]}));
    }

    fn set_status(&self, status: Value) {
        self.cluster.api.patch(&format!("{}/status", self.path), &json!({"status": status})).unwrap();
    }
}
