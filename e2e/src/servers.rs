//! The policy servers of a cluster, kept in step with what is installed there under either engine.

use std::collections::BTreeMap;

use serde_json::json;

use crate::api::name;
use crate::kubewarden::{self, NAMESPACE, OWN_LABEL, WEBHOOK_KINDS, configuration};
use crate::server::Server;
use crate::{Cluster, eventually, free_port, standalone};

const WEBHOOKS: &str = "/apis/admissionregistration.k8s.io/v1";

#[derive(Default)]
pub(crate) struct Servers {
    by_name: BTreeMap<String, Server>,
    rounds: u32,
}

impl Servers {
    /// Returns when every policy that has a server is served, and the API server knows of it.
    pub fn reconcile(&mut self, cluster: &Cluster) {
        let (managed, deployments) = (kubewarden::servers(cluster), standalone::deployments(cluster));
        let wanted: Vec<_> = managed.iter().map(|(server, _)| server).chain(&deployments).map(name).collect();
        self.by_name.retain(|known, _| wanted.contains(&known.as_str()));
        let mut webhooks = Vec::new();
        for (server, policies) in &managed {
            let process = self.named(name(server));
            process.roll_out(cluster, name(server), kubewarden::pod(cluster, server, policies, process.port));
            webhooks.extend(
                policies.iter().map(|policy| kubewarden::webhook_configuration(policy, process.port)),
            );
        }
        for deployment in &deployments {
            let (process, pod) = (self.named(name(deployment)), standalone::pod(cluster, deployment));
            process.port = pod.variables["KUBEWARDEN_PORT"].parse().unwrap();
            process.roll_out(cluster, name(deployment), pod);
        }
        for kind in WEBHOOK_KINDS {
            let path = format!("{WEBHOOKS}/{}s", kind.to_lowercase());
            cluster.api.delete(&format!("{path}?labelSelector={OWN_LABEL}")).unwrap();
            for webhook in webhooks.iter().filter(|webhook| webhook["kind"] == kind) {
                cluster.api.create(&path, webhook).unwrap();
            }
            self.wait_for_api_server(cluster, kind, &path);
        }
    }

    pub fn process_id(&self, server: &str) -> Option<u32> {
        self.by_name.get(server)?.process_id()
    }

    /// Leaves their webhooks in place, as a crash would.
    pub fn stop(&mut self) {
        self.by_name.values_mut().for_each(Server::stop);
    }

    fn named(&mut self, server: &str) -> &mut Server {
        self.by_name.entry(server.to_owned()).or_insert_with(|| Server::at(free_port()))
    }

    /// It reads each kind of configuration from one watch, so when it acts on a marker, it knows all before.
    /// The marker's condition fails before anything is called.
    fn wait_for_api_server(&mut self, cluster: &Cluster, kind: &str, path: &str) {
        self.rounds += 1;
        let marker = format!("marker-{}", self.rounds);
        let webhook = json!({
            "name": "marker.e2e.invalid",
            "clientConfig": {"service": {"namespace": NAMESPACE, "name": "absent"}},
            "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "resources": ["configmaps"], "operations": ["CREATE"]}],
            "objectSelector": {"matchLabels": {"e2e": marker}},
            "matchConditions": [{"name": "fails", "expression": "object.markerWasSeen == true"}],
            "sideEffects": "None",
            "admissionReviewVersions": ["v1"],
        });
        cluster.api.create(path, &configuration(kind, &marker, webhook)).unwrap();
        let probe = json!({"metadata": {"name": marker, "labels": {"e2e": marker}}});
        eventually("the API server has the webhooks", || {
            match cluster.api.create("/api/v1/namespaces/default/configmaps?dryRun=All", &probe) {
                Err(error) if error.to_string().contains("markerWasSeen") => Ok(()),
                other => Err(format!("{other:?}")),
            }
        });
    }
}
