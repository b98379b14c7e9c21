//! A cluster, and the release that is installed on it.

use std::fs;
use std::ops::Deref;
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use serde_json::{Value, json};

use crate::api::objects;
use crate::kubewarden::{self, NAMESPACE, NEW_PREFIX, OLD_PREFIX};
use crate::servers::Servers;
use crate::{Cluster, Output, Registry, Replica, Run, checkout, free_port, read, standalone, webhooks};

/// The checkout's modules and chart, pushed to a registry with a private authority and a password.
pub struct Release {
    pub registry: Registry,
    /// The registry path that was given to `make push`.
    pub path: String,
}

impl Release {
    pub fn shared() -> &'static Self {
        static RELEASE: LazyLock<Release> = LazyLock::new(|| {
            let registry = Registry::start("release");
            let path = format!("{}/platform", registry.secured);
            registry.publish(&path).run().succeeds();
            Release { registry, path }
        });
        &RELEASE
    }

    pub fn chart(&self) -> String {
        format!("oci://{}/bulkhead", self.path)
    }

    /// Values that turn every other policy off. A server starts sooner with fewer modules.
    pub fn only(&self, policies: &[&str]) -> Value {
        let tags = read(self.registry.dist("artifacts.txt"));
        let names = tags.lines().filter_map(|line| Some(line.split_once(":v")?.0));
        json!({"policies": Value::from_iter(names.map(|name| (name, json!({"enabled": policies.contains(&name)}))))})
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Kubewarden,
    Standalone,
}

impl Engine {
    /// `make e2e` runs the tests once under each engine.
    pub fn of_this_run() -> Self {
        match std::env::var("ENGINE").as_deref() {
            Ok("standalone") => Self::Standalone,
            Ok("kubewarden") | Err(_) => Self::Kubewarden,
            Ok(other) => panic!("ENGINE is {other}, not kubewarden or standalone"),
        }
    }

    /// Returns the prefix of a policy's name in its webhook and its metrics.
    pub fn prefix(self) -> &'static str {
        if self == Self::Kubewarden { NEW_PREFIX } else { OLD_PREFIX }
    }

    /// Keeps the logs of a test's two runs apart.
    pub(crate) fn qualified(self, name: &str) -> String {
        if self == Self::Standalone { format!("standalone-{name}") } else { name.to_owned() }
    }
}

pub struct Stack {
    engine: Engine,
    standalone_port: u16,
    /// The servers come before the cluster, so that they have ended when it is cleaned.
    servers: Mutex<Servers>,
    cluster: Cluster,
}

impl Stack {
    /// Returns a stack with every policy on, and with the providers' kinds and Kubernetes' controllers. Tests share it,
    /// so each keeps to namespaces of its own and changes no release. Secrets can be read in `kube-system` and
    /// `lieutenant`, and policies have the settings of their examples.
    pub fn shared() -> &'static Self {
        static STACK: LazyLock<Stack> = LazyLock::new(|| {
            let stack = Stack::bare("shared");
            stack.install_kinds("providers");
            stack.install_kinds("holders");
            stack.start_controllers();
            stack.create_namespace("lieutenant");
            // With `Ignore`, a server that hangs would pass every test in which something has to finish.
            let mut values = json!({
                "failurePolicy": "Fail", "secretNamespaces": ["kube-system", "lieutenant"], "doctor": {"serviceAccount": true},
            });
            for folder in fs::read_dir(checkout("examples")).unwrap() {
                if let Ok(settings) = fs::read_to_string(folder.unwrap().path().join("settings.yaml")) {
                    json_patch::merge(&mut values, &objects(&settings)[0]);
                }
            }
            stack.install(&values);
            stack
        });
        &STACK
    }

    /// Starts an API server with nothing but what this run's engine needs. That is slow, so it is for a test that
    /// lacks or changes the providers' CRDs, runs controllers, or reads the API server's metrics.
    pub fn bare(name: &str) -> Self {
        Self::bare_under(Engine::of_this_run(), name)
    }

    pub fn bare_under(engine: Engine, name: &str) -> Self {
        Self::on(Cluster::start(&engine.qualified(name)), engine)
    }

    /// Borrows an API server with the providers' CRDs, and adds what this run's engine needs.
    pub fn pooled(name: &str) -> Self {
        Self::pooled_under(Engine::of_this_run(), name)
    }

    pub fn pooled_under(engine: Engine, name: &str) -> Self {
        Self::on(Cluster::pooled(&engine.qualified(name)), engine)
    }

    fn on(cluster: Cluster, engine: Engine) -> Self {
        cluster.create_namespace(NAMESPACE);
        if engine == Engine::Kubewarden {
            kubewarden::install(&cluster);
        }
        cluster.sandbox.write("docker/config.json", &Release::shared().registry.docker_config);
        let secret = "secret generic registry --type=kubernetes.io/dockerconfigjson";
        let create =
            format!("-n {NAMESPACE} create {secret} --from-file=.dockerconfigjson=docker/config.json");
        cluster.kubectl(&create).succeeds();
        Self { engine, standalone_port: free_port(), servers: Mutex::new(Servers::new()), cluster }
    }

    pub fn helm(&self, arguments: &str) -> Command {
        self.command("helm", &format!("--namespace {NAMESPACE} {arguments}"))
    }

    /// `helm upgrade --install` from the registry, with these values.
    pub fn try_upgrade(&self, values: &Value) -> Output {
        let mut values = values.clone();
        if self.engine == Engine::Standalone || values["engine"] == "standalone" {
            json_patch::merge(
                &mut values,
                &json!({"engine": "standalone", "standalone": {"port": self.standalone_port}}),
            );
            standalone::point_service_at_loopback(self, NAMESPACE);
        }
        let chart = format!("{} --version {}", Release::shared().chart(), env!("CARGO_PKG_VERSION"));
        self.helm(&format!("upgrade --install bulkhead {chart} --values -")).run_with(&values.to_string())
    }

    /// Runs [`Self::try_upgrade`] with the values that the chart's own server needs in tests. No pod is restarted.
    pub fn upgrade(&self, values: &Value) -> Output {
        let mut values = values.clone();
        values["registryPullSecret"] = "registry".into();
        values["registryCA"] = crate::pki::PKI.authority.as_str().into();
        // This is the most that Kubernetes allows, for a busy machine.
        values["timeoutSeconds"] = 30.into();
        self.try_upgrade(&values)
    }

    /// Installs or upgrades, and returns when the policies are active.
    #[track_caller]
    pub fn install(&self, values: &Value) {
        self.upgrade(values).succeeds();
        self.reconcile();
    }

    /// Has Kubewarden's controller name its webhooks as another of its releases does.
    pub fn rename_webhooks(&self, prefixes: &'static [&'static str]) {
        self.servers.lock().unwrap().prefixes = prefixes;
        self.reconcile();
    }

    /// Returns when the API server uses the webhooks as they are stored now.
    pub fn wait_for_webhooks(&self) {
        webhooks::wait_until_used(&self.api);
    }

    /// The name of the Deployment of the chart's own server.
    pub fn deployment(&self) -> &'static str {
        if self.engine == Engine::Kubewarden { "policy-server-bulkhead" } else { "bulkhead" }
    }

    /// Starts another replica of the chart's own server, which must be running.
    pub fn start_replica(&self, name: &str) -> Replica<'_> {
        let deployment = self.get(&format!("-n {NAMESPACE} deployment {}", self.deployment()));
        let pod = self.servers.lock().unwrap().pod("bulkhead").unwrap();
        Replica::start(&self.cluster, name, &deployment, pod)
    }

    /// Does what Kubewarden's controller or a node would after a change, and starts servers that are stopped.
    pub fn reconcile(&self) {
        self.servers.lock().unwrap().reconcile(&self.cluster);
    }

    /// Returns the process id of the running server with this name.
    pub fn process_id(&self, server: &str) -> u32 {
        self.servers.lock().unwrap().process_id(server).unwrap()
    }

    pub fn stop_servers(&self) {
        self.servers.lock().unwrap().stop();
    }
}

impl Deref for Stack {
    type Target = Cluster;

    fn deref(&self) -> &Cluster {
        &self.cluster
    }
}
