//! A cluster as one test sees it, and the commands that a user would run against it.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};

use crate::api::{Api, text};
use crate::control_plane::{ControlPlane, write_kubeconfig};
use crate::pool::Lease;
use crate::process::Daemon;
use crate::{Output, Relay, Run, Sandbox, eventually};

pub struct Cluster {
    /// This client acts as the administrator.
    pub api: Api,
    /// Once set, service accounts reach the API server through it.
    relay: OnceLock<Relay>,
    controllers: OnceLock<Daemon>,
    plane: Arc<ControlPlane>,
    lease: Option<Lease>,
    /// This field comes last, so that the sandbox is removed after its servers have ended.
    pub sandbox: Sandbox,
}

impl Cluster {
    /// Starts an API server that ends with the test.
    pub(crate) fn start(name: &str) -> Self {
        Self::on(Arc::new(ControlPlane::start(name)), name)
    }

    /// Borrows an API server that has the providers' CRDs and nothing else. No other test uses it meanwhile.
    pub fn pooled(name: &str) -> Self {
        let lease = Lease::take();
        let cluster = Self::on(lease.plane(), name);
        Self { lease: Some(lease), ..cluster }
    }

    pub(crate) fn on(plane: Arc<ControlPlane>, name: &str) -> Self {
        let sandbox = Sandbox::new(name);
        write_kubeconfig(&sandbox, "kubeconfig", &plane.url, &plane.token);
        let api = plane.api.clone();
        Self { api, relay: OnceLock::new(), controllers: OnceLock::new(), plane, lease: None, sandbox }
    }

    /// Starts the garbage collector and the controllers of namespaces and aggregated roles, under their own accounts.
    /// The collector looks for new kinds only twice a minute, so install CRDs first.
    pub fn start_controllers(&self) {
        assert!(self.lease.is_none(), "controllers need a cluster of their own: use `Stack::bare`");
        self.controllers.get_or_init(|| {
            self.sandbox.start(
                "kube-controller-manager",
                self.sandbox
                    .launcher("kube-controller-manager")
                    .args([
                        "--kubeconfig=kubeconfig",
                        "--use-service-account-credentials",
                        "--leader-elect=false",
                    ])
                    .args(["--bind-address=127.0.0.1", "--secure-port=0", "--flex-volume-plugin-dir=plugins"])
                    .arg("--controllers=garbagecollector,namespace,clusterrole-aggregation"),
            )
        });
    }

    /// Writes a kubeconfig for a service account, which must exist.
    pub fn kubeconfig_of(&self, namespace: &str, account: &str) -> PathBuf {
        let token = self.kubectl(&format!("-n {namespace} create token {account} --duration=6h")).succeeds();
        let url = self.relay.get().map_or(&self.plane.url, |relay| &relay.url);
        write_kubeconfig(&self.sandbox, &format!("{account}.kubeconfig"), url, token.stdout.trim())
    }

    /// Returns the relay between the API server and the policy servers that start from now on.
    pub fn relay(&self) -> &Relay {
        self.relay.get_or_init(|| Relay::start(self.plane.url.trim_start_matches("https://")))
    }

    /// Makes a service account that may do anything, and a pod that runs as it.
    pub fn kubeconfig_of_pod(&self, namespace: &str, account: &str) -> PathBuf {
        self.kubectl(&format!("-n {namespace} create serviceaccount {account}")).succeeds();
        let grant = format!("--clusterrole=cluster-admin --serviceaccount={namespace}:{account}");
        self.kubectl(&format!("create clusterrolebinding {namespace}-{account} {grant}")).succeeds();
        let file = self.start_pod(namespace, account);
        eventually("the account has its rights", || {
            self.kubectl(&format!("--kubeconfig={} auth can-i delete secrets", file.display())).result()
        });
        file
    }

    /// Makes a Deployment's pod that runs as this service account, and writes a kubeconfig with its token.
    pub fn start_pod(&self, namespace: &str, account: &str) -> PathBuf {
        self.start_pod_named(namespace, account, &format!("{account}-7db5894b8f-sf89q"))
    }

    pub fn start_pod_named(&self, namespace: &str, account: &str, name: &str) -> PathBuf {
        let home = format!("/api/v1/namespaces/{namespace}");
        let container = json!({"name": "main", "image": "never-pulled"});
        let pod = json!({"metadata": {"name": name}, "spec": {"serviceAccountName": account, "containers": [container]}});
        if self.api.get(&format!("{home}/pods/{name}")).unwrap().is_none() {
            eventually("the pod's account is known", || self.api.create(&format!("{home}/pods"), &pod));
        }
        let bound = json!({"apiVersion": "v1", "kind": "Pod", "name": name});
        let request = json!({"spec": {"boundObjectRef": bound, "expirationSeconds": 6 * 3600}});
        let issued = self.api.create(&format!("{home}/serviceaccounts/{account}/token"), &request).unwrap();
        let file = format!("{namespace}-{name}.kubeconfig");
        write_kubeconfig(&self.sandbox, &file, &self.plane.url, text(&issued["status"]["token"]))
    }

    /// Builds a command that uses this cluster's kubeconfig. Arguments are split at white space.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
        let mut command = self.sandbox.command(program);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn kubectl(&self, arguments: &str) -> Output {
        self.kubectl_with(arguments, "")
    }

    /// Runs kubectl with this text on standard input.
    pub fn kubectl_with(&self, arguments: &str, input: &str) -> Output {
        self.command("kubectl", arguments).run_with(input)
    }

    pub fn apply(&self, namespace: &str, manifests: &str) -> Output {
        self.kubectl_with(&format!("-n {namespace} apply -f -"), manifests)
    }

    /// Returns the JSON that `kubectl get` prints with these arguments.
    #[track_caller]
    pub fn get(&self, arguments: &str) -> Value {
        self.kubectl(&format!("get -o json {arguments}")).json()
    }

    #[track_caller]
    pub fn create_namespace(&self, name: &str) {
        self.kubectl(&format!("create namespace {name}")).succeeds();
    }

    /// Runs kubectl, which the policy must refuse with this text. The server's lists lag, so it is first tried
    /// as a dry run until they have caught up.
    #[track_caller]
    pub fn is_refused(&self, arguments: &str, input: &str, policy: &str, text: &str) -> Output {
        eventually(&format!("{policy} refuses with {text:?}"), || {
            let trial = self.kubectl_with(&format!("{arguments} --dry-run=server"), input);
            if trial.is_denial(policy, text) { Ok(()) } else { Err(trial) }
        });
        let output = self.kubectl_with(arguments, input);
        assert!(output.is_denial(policy, text), "expected {policy} to refuse {output}");
        output
    }

    /// Waits until `kubectl get` with these arguments finds nothing.
    #[track_caller]
    pub fn wait_until_gone(&self, arguments: &str) {
        eventually("all is gone", || {
            let left = self.kubectl(&format!("get --ignore-not-found -o name {arguments}")).result()?;
            if left.stdout.is_empty() { Ok(()) } else { Err(left) }
        });
    }

    /// Returns the API server's audit events so far, for this namespace and the objects in it.
    pub fn audit_events(&self, namespace: &str) -> Vec<Value> {
        self.plane.audit.events_in(namespace)
    }

    /// Leaves the events so far out of [`Self::audit_events`], for every test that uses this API server.
    pub fn forget_audit_events(&self) {
        self.plane.audit.forget();
    }
}
