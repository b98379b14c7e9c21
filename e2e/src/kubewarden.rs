//! Stands in for Kubewarden's controller, which needs nodes. It does what v1.36's does with a PolicyServer and
//! a ClusterAdmissionPolicy, but once when asked, and with a URL where that has a Service.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::api::{items, name, text};
use crate::pki::PKI;
use crate::server::Server;
use crate::{Cluster, eventually, fixture};

pub(crate) const NAMESPACE: &str = "kubewarden";
const RESOURCES: &str = "/apis/policies.kubewarden.io/v1";
const WEBHOOKS: &str = "/apis/admissionregistration.k8s.io/v1";
/// Tells its webhook configurations from those of other controllers.
const OWN_LABEL: &str = "kubewarden";
const WEBHOOK_KINDS: [&str; 2] = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

pub(crate) struct Kubewarden {
    servers: BTreeMap<String, Server>,
    rounds: u32,
}

impl Kubewarden {
    pub fn install(cluster: &Cluster) -> Self {
        cluster.install_kinds("kubewarden");
        cluster.kubectl_with("apply -f -", &fixture("kubewarden.yaml")).succeeds();
        Self { servers: BTreeMap::new(), rounds: 0 }
    }

    /// Returns when every policy that has a server is served, and the API server knows of it.
    pub fn reconcile(&mut self, cluster: &Cluster) {
        let list = |resource| cluster.api.list(&format!("{RESOURCES}/{resource}")).unwrap();
        let (servers, policies) = (list("policyservers"), list("clusteradmissionpolicies"));
        self.servers.retain(|known, _| servers.iter().any(|server| name(server) == known));
        let mut webhooks = Vec::new();
        for server in &servers {
            let own: Vec<_> =
                policies.iter().filter(|policy| policy["spec"]["policyServer"] == name(server)).collect();
            let process = self.servers.entry(name(server).to_owned()).or_insert_with(Server::new);
            process.roll_out(cluster, server, &own);
            webhooks.extend(own.iter().map(|policy| webhook_configuration(policy, process.port)));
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
        self.servers.get(server)?.process_id()
    }

    /// Leaves their webhooks in place, as a crash would.
    pub fn stop_servers(&mut self) {
        self.servers.values_mut().for_each(Server::stop);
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

pub(crate) fn unique_name(policy: &Value) -> String {
    format!("clusterwide-{}", name(policy))
}

fn webhook_configuration(policy: &Value, port: u16) -> Value {
    let (spec, id) = (&policy["spec"], unique_name(policy));
    // The controller spares its own namespace, and of the policy's selector takes only the expressions.
    let mut namespaces =
        vec![json!({"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": [NAMESPACE]})];
    namespaces.extend_from_slice(items(&spec["namespaceSelector"]["matchExpressions"]));
    let mut webhook = json!({
        "name": format!("{id}.kubewarden.admission"),
        "clientConfig": {
            "url": format!("https://127.0.0.1:{port}/validate/{id}"),
            "caBundle": BASE64_STANDARD.encode(&PKI.authority),
        },
        "namespaceSelector": {"matchExpressions": namespaces},
        "sideEffects": Some(text(&spec["sideEffects"])).filter(|given| !given.is_empty()).unwrap_or("None"),
        "admissionReviewVersions": ["v1"],
    });
    for field in
        ["rules", "failurePolicy", "matchPolicy", "objectSelector", "timeoutSeconds", "matchConditions"]
    {
        webhook[field] = spec[field].clone();
    }
    let [mutating, validating] = WEBHOOK_KINDS;
    configuration(if spec["mutating"] == true { mutating } else { validating }, &id, webhook)
}

fn configuration(kind: &str, name: &str, webhook: Value) -> Value {
    json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": {"name": name, "labels": {OWN_LABEL: "true"}}, "webhooks": [webhook]})
}
