//! A PolicyServer's pod, as a local process: Kubewarden's `policy-server`, or else our `test-webhook`.

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::api::{items, name, text};
use crate::kubewarden::{NAMESPACE, unique_name};
use crate::process::{Daemon, free_port};
use crate::{Cluster, announce, built, on_path};

static IS_REAL: LazyLock<bool> = LazyLock::new(|| {
    let is_real = on_path("policy-server");
    announce(match is_real {
        true => "serving the modules with Kubewarden's policy-server",
        false => "serving the modules with test-webhook, as policy-server is not on PATH",
    });
    is_real
});

pub(crate) struct Server {
    /// Kept across restarts, as a Service's address is.
    pub port: u16,
    running: Option<(Configuration, Daemon)>,
}

/// What Kubewarden's controller mounts into the pod. A change to it is a restart.
#[derive(PartialEq)]
struct Configuration {
    policies: BTreeMap<String, Value>,
    sources: Value,
    docker_config: Vec<u8>,
    account: String,
    variables: Vec<(String, String)>,
}

impl Server {
    pub fn new() -> Self {
        Self { port: free_port(), running: None }
    }

    pub fn process_id(&self) -> Option<u32> {
        self.running.as_ref().map(|(_, daemon)| daemon.id())
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    /// Returns when it serves these policies.
    pub fn roll_out(&mut self, cluster: &Cluster, server: &Value, policies: &[&Value]) {
        let wanted = Configuration::of(cluster, &server["spec"], policies);
        if self.running.as_ref().is_some_and(|(current, _)| *current == wanted) {
            return;
        }
        self.stop();

        // A new pod has an empty store, and so pulls again.
        let readiness = free_port();
        let (sandbox, pod) = (&cluster.sandbox, format!("pod-{readiness}"));
        sandbox.write(&format!("{pod}/docker/config.json"), &wanted.docker_config);
        let mut launcher =
            sandbox.launcher(if *IS_REAL { "policy-server".into() } else { built("test-webhook") });
        launcher
            .envs(wanted.variables.clone())
            .env("KUBECONFIG", cluster.kubeconfig_of(NAMESPACE, &wanted.account))
            .env("DOCKER_CONFIG", sandbox.path(&format!("{pod}/docker")))
            // The registry's authority must come from the PolicyServer.
            .env_remove("SSL_CERT_FILE")
            .args(["--addr=127.0.0.1", "--cert-file=tls.pem", "--key-file=tls.key"])
            .args([format!("--port={}", self.port), format!("--readiness-probe-port={readiness}")])
            .arg("--policies")
            .arg(sandbox.write(&format!("{pod}/policies.yml"), json!(wanted.policies).to_string()))
            .arg("--sources-path")
            .arg(sandbox.write(&format!("{pod}/sources.yml"), wanted.sources.to_string()));
        if *IS_REAL {
            launcher
                .args(["--log-fmt=json", "--sigstore-trust-config=no-sigstore.json"])
                .arg(format!("--always-accept-admission-reviews-on-namespace={NAMESPACE}"))
                .arg("--policies-download-dir")
                .arg(sandbox.path(&format!("{pod}/store")));
        }
        let mut daemon = sandbox.start(&format!("policy-server-{}", name(server)), &mut launcher);
        let listens = |port| TcpStream::connect(("127.0.0.1", port)).map(drop);
        daemon.wait_until(|| listens(readiness).and_then(|()| listens(self.port)));
        self.running = Some((wanted, daemon));
    }
}

impl Configuration {
    fn of(cluster: &Cluster, server: &Value, policies: &[&Value]) -> Self {
        let entry = |policy: &&Value| {
            let spec = &policy["spec"];
            let entry = json!({
                "module": spec["module"],
                "policyMode": spec["mode"],
                "allowedToMutate": spec["mutating"],
                "settings": spec["settings"],
                "contextAwareResources": items(&spec["contextAwareResources"]),
                "timeoutEvalSeconds": spec["timeoutEvalSeconds"],
                "hostCapabilities": ["*"],
            });
            (unique_name(policy), entry)
        };
        let authorities =
            server["sourceAuthorities"].as_object().into_iter().flatten().map(|(host, pems)| {
                (host, items(pems).iter().map(|pem| json!({"type": "Data", "data": pem})).collect::<Vec<_>>())
            });
        let docker_config = server["imagePullSecret"].as_str().map_or(b"{}".to_vec(), |secret| {
            let secret = cluster.get(&format!("-n {NAMESPACE} secret {secret}"));
            BASE64_STANDARD.decode(text(&secret["data"][".dockerconfigjson"])).unwrap()
        });
        Self {
            policies: policies.iter().map(entry).collect(),
            sources: json!({
                "insecure_sources": items(&server["insecureSources"]),
                "source_authorities": authorities.collect::<BTreeMap<_, _>>(),
            }),
            docker_config,
            variables: (items(&server["env"]).iter())
                .map(|it| (text(&it["name"]).to_owned(), text(&it["value"]).to_owned()))
                .collect(),
            account: server["serviceAccountName"].as_str().unwrap_or("default").to_owned(),
        }
    }
}
