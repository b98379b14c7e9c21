//! A cluster with Kubewarden, and the release that is installed on it.

use std::fs;
use std::ops::Deref;
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use serde_json::{Value, json};

use crate::api::objects;
use crate::kubewarden::{Kubewarden, NAMESPACE};
use crate::{Cluster, Output, Registry, Run, checkout, read};

/// The checkout's modules and chart, pushed to a registry with a private authority and a password.
pub struct Release {
    pub registry: Registry,
    /// As given to `make push`.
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

pub struct Stack {
    kubewarden: Mutex<Kubewarden>,
    cluster: Cluster,
}

impl Stack {
    /// Every policy on at once, with the providers' kinds and Kubernetes' controllers. Tests share it, so
    /// each keeps to namespaces of its own and changes no release. Secrets can be read in `kube-system` and
    /// `lieutenant`, and policies have the settings of their examples.
    pub fn shared() -> &'static Self {
        static STACK: LazyLock<Stack> = LazyLock::new(|| {
            let stack = Stack::bare("shared");
            stack.install_kinds("providers");
            stack.start_controllers();
            stack.create_namespace("lieutenant");
            // With `Ignore`, a server that hangs would pass every test in which something has to finish.
            let mut values =
                json!({"failurePolicy": "Fail", "secretNamespaces": ["kube-system", "lieutenant"]});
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

    /// A cluster of one's own, with Kubewarden and nothing else.
    pub fn bare(name: &str) -> Self {
        let cluster = Cluster::start(name);
        let kubewarden = Mutex::new(Kubewarden::install(&cluster));
        cluster.sandbox.write("docker/config.json", &Release::shared().registry.docker_config);
        let secret = "secret generic registry --type=kubernetes.io/dockerconfigjson";
        let create =
            format!("-n {NAMESPACE} create {secret} --from-file=.dockerconfigjson=docker/config.json");
        cluster.kubectl(&create).succeeds();
        Self { kubewarden, cluster }
    }

    pub fn helm(&self, arguments: &str) -> Command {
        self.command("helm", &format!("--namespace {NAMESPACE} {arguments}"))
    }

    /// `helm upgrade --install` from the registry, with these values.
    pub fn try_upgrade(&self, values: &Value) -> Output {
        let chart = format!("{} --version {}", Release::shared().chart(), env!("CARGO_PKG_VERSION"));
        self.helm(&format!("upgrade --install bulkhead {chart} --values -")).run_with(&values.to_string())
    }

    /// Installs or upgrades on a server of the chart's own, and returns when the policies are active.
    #[track_caller]
    pub fn install(&self, values: &Value) {
        let mut values = values.clone();
        values["registryPullSecret"] = "registry".into();
        values["registryCA"] = crate::pki::PKI.authority.as_str().into();
        // The most that Kubernetes allows, for a busy machine.
        values["timeoutSeconds"] = 30.into();
        self.try_upgrade(&values).succeeds();
        self.reconcile();
    }

    /// Does what Kubewarden's controller would after a change, and starts servers that are stopped.
    pub fn reconcile(&self) {
        self.kubewarden.lock().unwrap().reconcile(&self.cluster);
    }

    /// Of the running PolicyServer of this name.
    pub fn process_id(&self, server: &str) -> u32 {
        self.kubewarden.lock().unwrap().process_id(server).unwrap()
    }

    pub fn stop_servers(&self) {
        self.kubewarden.lock().unwrap().stop_servers();
    }
}

impl Deref for Stack {
    type Target = Cluster;

    fn deref(&self) -> &Cluster {
        &self.cluster
    }
}
