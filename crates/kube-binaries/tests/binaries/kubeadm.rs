//! Has kubeadm write the static pods of a machine.

use std::path::Path;

use anyhow::{Result, ensure};
use kube_binaries::build::{Build, KUBEADM};
use kube_binaries::process::Outcome;
use serde_json::{Value, json};

use crate::jail::{Files, Jail};
use crate::machines::{Machine, PODS, Role, flags, items, text};

const CONFIG: &str = "/tmp/kubeadm.yaml";

/// A command, with the only files that it can see.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Container {
    pub command: Vec<String>,
    pub files: Files,
}

/// kubeadm's file, with those settings of the machine that shape its static pods.
pub fn config(machine: &Machine, build: &Build) -> Files {
    let has_lists = build.minor >= 31;
    let api_version = if has_lists { "kubeadm.k8s.io/v1beta4" } else { "kubeadm.k8s.io/v1beta3" };
    let given = &machine.spec["clusterConfiguration"];
    // Without the version, the address and the socket, kubeadm would go looking for them.
    let init = json!({
        "apiVersion": api_version,
        "kind": "InitConfiguration",
        "localAPIEndpoint": {"advertiseAddress": "198.51.100.1"},
        "nodeRegistration": {"name": "machine", "criSocket": "unix:///run/missing.sock"},
        "patches": machine.node()["patches"],
    });
    let mut cluster = json!({
        "apiVersion": api_version,
        "kind": "ClusterConfiguration",
        "kubernetesVersion": format!("v{}", build.version),
        "certificatesDir": given["certificatesDir"],
    });
    if machine.role == Role::Founder {
        cluster["featureGates"] = given["featureGates"].clone();
    }
    for (_, section) in PODS {
        let flags = flags(&given[section]["extraArgs"]).into_iter();
        let arguments: Value = match has_lists {
            true => flags.map(|(name, value)| json!({"name": name, "value": value})).collect(),
            false => flags.collect(),
        };
        cluster[section] = json!({"extraArgs": arguments, "extraVolumes": given[section]["extraVolumes"]});
    }
    [(CONFIG.into(), format!("---\n{init}\n---\n{cluster}\n").into())].into()
}

/// The certificates and kubeconfigs that Cluster API and kubeadm put on a machine.
pub fn credentials(build: &Build, certificates_folder: &Value) -> Result<Files> {
    let spec = json!({"clusterConfiguration": {"certificatesDir": certificates_folder}});
    let disk = Jail::with(&config(&Machine { role: Role::Founder, version: None, spec }, build))?;
    for name in ["certs", "kubeconfig"] {
        let outcome = phase(&disk, build, name)?;
        ensure!(outcome.succeeded, "kubeadm's phase {name} failed:\n{}", outcome.output);
    }
    let mut files = disk.files(Path::new("/etc/kubernetes"))?;
    if let Some(folder) = certificates_folder.as_str() {
        files.extend(disk.files(Path::new(folder))?);
    }
    Ok(files)
}

pub fn phase(disk: &Jail, build: &Build, name: &str) -> Result<Outcome> {
    disk.run(build, &[KUBEADM, "init", "phase", name, "all", "--config", CONFIG].map(String::from), None)
}

/// The containers of the manifests that the phase `control-plane` wrote.
pub fn containers(disk: &Jail) -> Result<Vec<Container>> {
    let manifests = disk.files(Path::new("/etc/kubernetes/manifests"))?;
    let container = |(name, _)| {
        let path = format!("/etc/kubernetes/manifests/{name}.yaml");
        let pod: Value = serde_saphyr::from_str(str::from_utf8(&manifests[Path::new(&path)])?)?;
        let container = &pod["spec"]["containers"][0];
        let mut files = Files::new();
        for mount in items(&container["volumeMounts"]) {
            let volume = items(&pod["spec"]["volumes"]).iter().find(|volume| volume["name"] == mount["name"]);
            let Some(source) = volume.and_then(|volume| volume["hostPath"]["path"].as_str()) else {
                continue;
            };
            for (path, content) in disk.files(Path::new(source))? {
                let target = Path::new(text(&mount["mountPath"])).join(path.strip_prefix(source)?);
                files.insert(target.components().collect(), content);
            }
        }
        let words = items(&container["command"]).iter().chain(items(&container["args"]));
        Ok(Container { command: words.map(|word| text(word).into()).collect(), files })
    };
    PODS.into_iter().map(container).collect()
}
