//! Management clusters: Cluster API's managers with their own CRDs, webhooks, accounts and RBAC.

use std::net::TcpStream;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering};
use std::thread;

use base64::prelude::{BASE64_STANDARD, Engine};
use e2e::api::{objects, text};
use e2e::{Daemon, Run, Sandbox, Stack, checkout, free_port, read};
use serde_json::{Value, json};

/// Each manager's command, and the folder of its manifests.
const MANAGERS: [(&str, &str); 4] = [
    ("core", "core-module/core"),
    ("bootstrap", "core-module/bootstrap/kubeadm"),
    ("control-plane", "core-module/controlplane/kubeadm"),
    (IN_MEMORY, "test-module/infrastructure/docker"),
];
const IN_MEMORY: &str = "in-memory";

/// What each manager's release installs.
static MANIFESTS: LazyLock<[Vec<Value>; 4]> = LazyLock::new(|| {
    let sandbox = Sandbox::new("manifests");
    MANAGERS.map(|(_, folder)| {
        let rendered = sandbox.line("kubectl kustomize").arg(upstream(folder).join("config/default")).run();
        // The documents are parsed one at a time, since together they exceed the parser's limits.
        rendered.succeeds().stdout.split("\n---\n").flat_map(objects).collect()
    })
});

/// A program or a module's folder, where `make controllers` puts it.
pub fn upstream(name: &str) -> PathBuf {
    checkout("target/upstream").join(name)
}

/// Three management clusters share one simulated cloud, which identifies a cluster by its namespace and name.
pub struct World {
    pub unguarded: Management,
    pub guarded: Management,
    /// This cluster has `guardedAccounts: ["*"]`, so every account's deletions are checked.
    pub strict: Management,
    _provider: Daemon,
    cloud: Sandbox,
}

pub struct Management {
    pub name: &'static str,
    stack: Stack,
    /// The kubeconfig of Flux's kustomize-controller, with a pod's token.
    pub flux: PathBuf,
    /// The kubeconfig of Velero, with a pod's token.
    pub velero: PathBuf,
    managers: Vec<Daemon>,
    in_memory: Target,
}

/// Whom a manager runs as, and where the API server calls its webhooks.
struct Target {
    kubeconfig: PathBuf,
    port: u16,
}

impl World {
    pub fn shared() -> &'static Self {
        static WORLD: LazyLock<World> = LazyLock::new(World::start);
        &WORLD
    }

    pub fn cloud_log(&self) -> String {
        read(self.cloud.log(IN_MEMORY))
    }

    fn start() -> Self {
        let sandbox = Sandbox::new("cloud");
        // With `Ignore`, a server that hangs would pass every test in which something has to finish.
        let releases = [
            ("unguarded", None),
            ("guarded", Some(json!({"failurePolicy": "Fail"}))),
            ("strict", Some(json!({"failurePolicy": "Fail", "guardedAccounts": ["*"]}))),
        ];
        let all = thread::scope(|scope| {
            releases
                .map(|(name, values)| scope.spawn(move || Management::start(name, values)))
                .map(|starting| starting.join().unwrap())
        });
        let provider = start_cloud(&sandbox, &all.each_ref().map(|it| &it.in_memory));
        let [unguarded, guarded, strict] = all;
        Self { unguarded, guarded, strict, _provider: provider, cloud: sandbox }
    }
}

impl Management {
    /// Starts a management cluster with a cloud of its own, for a test whose Clusters no other may see or harm.
    pub fn alone(name: &'static str, values: Option<Value>) -> Self {
        let mut management = Self::start(name, values);
        management.managers.push(start_cloud(&management.stack.sandbox, &[&management.in_memory]));
        management
    }

    /// Installs bulkhead with these values, if there are any.
    fn start(name: &'static str, values: Option<Value>) -> Self {
        let stack = Stack::bare(name);
        let [others @ .., in_memory] = MANIFESTS.each_ref().map(|objects| install(&stack, objects));
        stack.install_definitions(&crate::nutanix::definitions());
        stack.install_kinds("holders");
        stack.start_controllers();
        if let Some(values) = values {
            stack.install(&values);
        }
        let [flux, velero] =
            [("flux-system", "kustomize-controller"), ("velero", "velero")].map(|(namespace, account)| {
                stack.create_namespace(namespace);
                stack.kubeconfig_of_pod(namespace, account)
            });
        let commands = MANAGERS.iter().map(|(command, _)| command);
        let managers = commands
            .zip(&others)
            .map(|(command, target)| start_manager(&stack.sandbox, &[command], &[target]));
        Self { name, flux, velero, managers: managers.collect(), in_memory, stack }
    }
}

impl Deref for Management {
    type Target = Stack;

    fn deref(&self) -> &Stack {
        &self.stack
    }
}

/// Each cloud takes a thousand ports for its workload clusters, below those of the tests' own servers.
fn start_cloud(sandbox: &Sandbox, targets: &[&Target]) -> Daemon {
    static FIRST_PORT: AtomicU16 = AtomicU16::new(10_000);
    start_manager(sandbox, &[IN_MEMORY, &FIRST_PORT.fetch_add(1000, Ordering::Relaxed).to_string()], targets)
}

fn start_manager(sandbox: &Sandbox, command: &[&str], targets: &[&Target]) -> Daemon {
    let arguments = targets.iter().map(|it| format!("{}={}", it.kubeconfig.display(), it.port));
    let mut daemon =
        sandbox.start(command[0], sandbox.launcher(upstream("current")).args(command).args(arguments));
    daemon.wait_until(|| {
        targets.iter().try_for_each(|it| TcpStream::connect(("127.0.0.1", it.port)).map(drop))
    });
    daemon
}

/// Does what `clusterctl init` and cert-manager would, for a manager that is a local process.
fn install(stack: &Stack, manifests: &[Value]) -> Target {
    let (port, authority) = (free_port(), BASE64_STANDARD.encode(read(stack.sandbox.path("ca.pem"))));
    let redirect = |client: &mut Value| {
        let url = format!("https://127.0.0.1:{port}{}", text(&client["service"]["path"]));
        *client = json!({"url": url, "caBundle": authority});
    };
    let (mut definitions, mut others, mut account) = (Vec::new(), String::new(), None);
    for mut object in manifests.iter().cloned() {
        match text(&object["kind"]) {
            "Certificate" | "Issuer" | "Service" => {}
            "Deployment" => account = Some(object),
            "CustomResourceDefinition" => {
                object.pointer_mut("/spec/conversion/webhook/clientConfig").map(redirect);
                object["metadata"]["labels"]["clusterctl.cluster.x-k8s.io"] = "".into();
                definitions.push(object);
            }
            _ => {
                let webhooks = object.get_mut("webhooks").and_then(Value::as_array_mut);
                for webhook in webhooks.into_iter().flatten() {
                    redirect(&mut webhook["clientConfig"]);
                    // This is the most that Kubernetes allows, for a busy machine.
                    webhook["timeoutSeconds"] = 30.into();
                }
                others += &object.to_string();
            }
        }
    }
    stack.install_definitions(&definitions);
    stack.kubectl_with("create --validate=false -f -", &others).succeeds();
    let deployment = account.expect("the manifests have no Deployment");
    let account = text(&deployment["spec"]["template"]["spec"]["serviceAccountName"]);
    Target { kubeconfig: stack.start_pod(text(&deployment["metadata"]["namespace"]), account), port }
}
