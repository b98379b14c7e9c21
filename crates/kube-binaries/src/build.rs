//! The builds of Kubernetes that conda-forge offers.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result, ensure};

/// Oldest first. For a new minor version, add it here and run `make removals`.
const VERSIONS: &[&str] = &[
    "1.18.8", "1.20.3", "1.22.4", "1.24.3", "1.25.3", "1.29.4", "1.30.3", "1.31.4", "1.32.3", "1.33.4",
    "1.34.3",
];

/// Older builds only give names.
const FIRST_PROBED: u32 = 25;

pub const API_SERVER: &str = "kube-apiserver";
pub const CONTROLLER_MANAGER: &str = "kube-controller-manager";
pub const SCHEDULER: &str = "kube-scheduler";
pub const KUBELET: &str = "kubelet";
pub const KUBEADM: &str = "kubeadm";
pub const COMPONENTS: [&str; 4] = [API_SERVER, CONTROLLER_MANAGER, SCHEDULER, KUBELET];

#[derive(Debug)]
pub struct Build {
    pub version: &'static str,
    pub minor: u32,
    folder: OnceLock<PathBuf>,
}

impl Build {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Build>> = LazyLock::new(|| {
            let build = |version| Build {
                version,
                minor: minor_of(version).expect("each of VERSIONS should be a version"),
                folder: OnceLock::new(),
            };
            VERSIONS.iter().copied().map(build).collect()
        });
        &ALL
    }

    pub fn is_probed(&self) -> bool {
        self.minor >= FIRST_PROBED
    }

    /// The folder of its programs, which are installed on first use.
    pub fn folder(&self) -> Result<&PathBuf> {
        if let Some(folder) = self.folder.get() {
            return Ok(folder);
        }
        let folder = folder_from("conda-env", &format!("kubernetes-server={}", self.version))?;
        Ok(self.folder.get_or_init(|| folder))
    }
}

/// Runs one of the scripts that install a tool and print its folder.
pub fn folder_from(script: &str, tool: &str) -> Result<PathBuf> {
    let output = Command::new(crate::root().join("scripts").join(script))
        .arg(tool)
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run scripts/{script}"))?;
    ensure!(output.status.success(), "cannot install {tool}");
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

/// The 30 of `1.30` or of `v1.30.3`.
pub fn minor_of(version: &str) -> Option<u32> {
    version.trim_start_matches('v').strip_prefix("1.")?.split('.').next()?.parse().ok()
}
