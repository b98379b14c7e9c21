//! Starts a machine's components, and remembers how each run ended.

use std::collections::HashMap;
use std::process::Command;

use anyhow::{Result, bail, ensure};
use kube_binaries::build::{API_SERVER, Build, KUBEADM, KUBELET, folder_from};
use kube_binaries::process::Process;
use serde_json::json;
use tempfile::TempDir;

use crate::jail::{Files, Jail};
use crate::kubeadm::{self, Container};
use crate::machines::{Machine, Role, items, text};

const ETCD: &str = "http://127.0.0.1:2379";

/// Why something cannot start, if it cannot.
type Failure = Option<String>;

pub struct Oracle {
    /// By their folder. Keys are slow to make, so all versions share them.
    credentials: HashMap<String, Files>,
    /// By version and by what is on the disk.
    pods: HashMap<(u32, Files), Result<Vec<Container>, String>>,
    runs: HashMap<(u32, Container), Failure>,
    _etcd: (Process, TempDir),
}

impl Oracle {
    pub fn new() -> Result<Self> {
        let data = tempfile::tempdir()?;
        let mut command = Command::new(folder_from("tool-path", "etcd")?.join("etcd"));
        command.arg("--data-dir").arg(data.path());
        command.args(["--listen-client-urls", ETCD, "--advertise-client-urls", ETCD]);
        command.args(["--listen-peer-urls", "http://127.0.0.1:2380"]);
        let mut etcd = Process::start(command)?;
        let outcome = etcd.wait(Some("ready to serve client requests"))?;
        ensure!(outcome.succeeded, "etcd did not start:\n{}", outcome.output);
        Ok(Self {
            credentials: HashMap::new(),
            pods: HashMap::new(),
            runs: HashMap::new(),
            _etcd: (etcd, data),
        })
    }

    /// A machine without a version fails only if it does at every version.
    pub fn failure(&mut self, machine: &Machine) -> Result<Failure> {
        let mut newest = None;
        for build in machine.builds() {
            let Some(failure) = self.failure_at(machine, build)? else { return Ok(None) };
            let plain = Machine { role: machine.role, version: None, spec: json!({}) };
            if let Some(failure) = self.failure_at(&plain, build)? {
                bail!("Even without settings, {failure}");
            }
            newest.get_or_insert(failure);
        }
        Ok(newest)
    }

    fn failure_at(&mut self, machine: &Machine, build: &Build) -> Result<Failure> {
        let mut containers = vec![kubelet(machine)];
        if machine.role != Role::Worker {
            match self.static_pods(machine, build)? {
                Ok(pods) => containers.extend(pods),
                Err(failure) => return Ok(Some(failure)),
            }
        }
        containers.into_iter().find_map(|container| self.run(build, container).transpose()).transpose()
    }

    fn static_pods(&mut self, machine: &Machine, build: &Build) -> Result<Result<Vec<Container>, String>> {
        let folder = &machine.spec["clusterConfiguration"]["certificatesDir"];
        if !self.credentials.contains_key(text(folder)) {
            self.credentials.insert(text(folder).into(), kubeadm::credentials(build, folder)?);
        }
        let mut files = self.credentials[text(folder)].clone();
        files.extend(inline_files(machine));
        files.extend(kubeadm::config(machine, build));
        let key = (build.minor, files);
        if !self.pods.contains_key(&key) {
            let disk = Jail::with(&key.1)?;
            let outcome = kubeadm::phase(&disk, build, "control-plane")?;
            let pods = match outcome.succeeded {
                true => Ok(kubeadm::containers(&disk)?),
                false => Err(describe(KUBEADM, build, &outcome.output)),
            };
            self.pods.insert(key.clone(), pods);
        }
        Ok(self.pods[&key].clone())
    }

    fn run(&mut self, build: &Build, container: Container) -> Result<Failure> {
        let key = (build.minor, container);
        if let Some(failure) = self.runs.get(&key) {
            return Ok(failure.clone());
        }
        let mut command = key.1.command.clone();
        let program = command[0].clone();
        if program == API_SERVER {
            // Repeating this flag would add a server. The prefix keeps one version from reading another's objects.
            command.retain(|word| !word.starts_with("--etcd-servers="));
            command.extend([format!("--etcd-servers={ETCD}"), format!("--etcd-prefix=/{}", self.runs.len())]);
        }
        // The kubelet opens its kubeconfig once its flags, gates and labels have passed.
        let awaited = if program == KUBELET { "stat /missing.conf" } else { "Serving securely on" };
        let outcome = Jail::with(&key.1.files)?.run(build, &command, Some(awaited))?;
        let failure = (!outcome.succeeded).then(|| describe(&program, build, &outcome.output));
        self.runs.insert(key, failure.clone());
        Ok(failure)
    }
}

fn kubelet(machine: &Machine) -> Container {
    let mut command = vec![KUBELET.into(), "--container-runtime-endpoint=unix:///run/missing.sock".into()];
    command.extend(machine.kubelet_flags().iter().map(|(name, value)| format!("--{name}={value}")));
    command.push("--kubeconfig=/missing.conf".into());
    Container { command, files: inline_files(machine) }
}

fn inline_files(machine: &Machine) -> Files {
    let files = items(&machine.spec["files"]).iter();
    files.map(|file| (text(&file["path"]).into(), text(&file["content"]).into())).collect()
}

/// Picks the error out of the log or the usage text that surrounds it.
fn describe(program: &str, build: &Build, output: &str) -> String {
    let is_error = |line: &&str| line.to_lowercase().starts_with("error") || line.contains(" err=");
    // A log puts an error of several lines below `err=<`.
    let output = output.replace("err=<\n", "err=<");
    let line = output.lines().rfind(is_error).unwrap_or(output.trim());
    format!("{program} {} stops: {line}", build.version)
}
