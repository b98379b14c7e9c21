//! A policy server's pod, as a local process: Kubewarden's `policy-server`, or else our `test-webhook`.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, TcpStream};
use std::sync::LazyLock;

use crate::process::{Daemon, free_port};
use crate::{Cluster, announce, built, on_path};

/// Whether Kubewarden's own server runs the modules.
pub static IS_REAL: LazyLock<bool> = LazyLock::new(|| {
    let is_real = on_path("policy-server");
    announce(match is_real {
        true => "serving the modules with Kubewarden's policy-server",
        false => "serving the modules with test-webhook, as policy-server is not on PATH",
    });
    is_real
});

pub(crate) struct Server {
    address: Ipv4Addr,
    /// The port is kept across restarts, as a Service's address is.
    pub port: u16,
    running: Option<(Pod, Daemon)>,
}

/// What a server is started with. A change to it is a restart.
#[derive(Clone, PartialEq)]
pub(crate) struct Pod {
    pub namespace: String,
    pub account: String,
    /// A value that starts with a slash is a path in the pod.
    pub variables: BTreeMap<String, String>,
    /// The files, by their paths in the pod.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Server {
    pub fn at(address: Ipv4Addr, port: u16) -> Self {
        Self { address, port, running: None }
    }

    pub fn pod(&self) -> Option<&Pod> {
        self.running.as_ref().map(|(pod, _)| pod)
    }

    pub fn process_id(&self) -> Option<u32> {
        self.running.as_ref().map(|(_, daemon)| daemon.id())
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    /// Starts the server from this pod, and waits until it serves.
    pub fn roll_out(&mut self, cluster: &Cluster, name: &str, pod: Pod) {
        if self.running.as_ref().is_some_and(|(current, _)| *current == pod) {
            return;
        }
        self.stop();

        // A new pod has an empty store, and so pulls again.
        let (sandbox, readiness) = (&cluster.sandbox, free_port());
        let in_pod = |path: &str| format!("pod-{readiness}{path}");
        pod.files.iter().for_each(|(path, contents)| _ = sandbox.write(&in_pod(path), contents));
        let mut launcher =
            sandbox.launcher(if *IS_REAL { "policy-server".into() } else { built("test-webhook") });
        // The registry's authority and password must come from the pod.
        launcher.env_remove("SSL_CERT_FILE").env("DOCKER_CONFIG", sandbox.path(&in_pod("/none")));
        for (variable, value) in &pod.variables {
            let value = if value.starts_with('/') { sandbox.path(&in_pod(value)) } else { value.into() };
            launcher.env(variable, &value);
            // The real server sets `DOCKER_CONFIG` from this variable itself.
            launcher
                .envs((variable == "KUBEWARDEN_DOCKER_CONFIG_JSON_PATH").then_some(("DOCKER_CONFIG", value)));
        }
        launcher
            .env("KUBECONFIG", cluster.kubeconfig_of(&pod.namespace, &pod.account))
            .env("KUBEWARDEN_BIND_ADDRESS", self.address.to_string())
            .env("KUBEWARDEN_READINESS_PROBE_PORT", readiness.to_string())
            .env("KUBEWARDEN_LOG_FMT", "json");
        assert!(
            pod.variables.contains_key("KUBEWARDEN_SIGSTORE_TRUST_CONFIG_PATH"),
            "it would contact Sigstore"
        );
        let mut daemon = sandbox.start(&format!("policy-server-{name}"), &mut launcher);
        let listens = |port| TcpStream::connect((self.address, port)).map(drop);
        daemon.wait_until(|| listens(readiness).and_then(|()| listens(self.port)));
        self.running = Some((pod, daemon));
    }
}
