//! Runs Kustomize and Helm. Each gets a private copy of just the files that it needs, so it can read nothing else, and
//! inputs that are the same in both revisions are rendered once.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};

use shapes::capi;
use shapes::providers::kubeadm;

use super::memo::{Memo, fingerprint};
use crate::input::limits::RENDER_TIME;
use crate::input::read_text;
use crate::sources::outside_any_hook;
use crate::sources::private::TemporaryFolder;
use crate::sources::program::limited_output_of;

/// Flux builds with this, which lets a kustomization name files above its folder.
pub const BUILD_OPTION: &str = "--load-restrictor=LoadRestrictionsNone";

/// The contents of files, by their relative paths.
pub type Copies = BTreeMap<PathBuf, Arc<[u8]>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    NotInstalled,
    /// The variant holds the start of the command line that failed.
    Failed(&'static str),
}

pub type Rendered = Result<Arc<str>, Failure>;

#[derive(Default)]
pub struct Renderers {
    /// Whether `--kustomize` is given.
    pub must_build: bool,
    /// Whether `--fetch` is given.
    pub fetches: bool,
    folder: OnceLock<Option<TemporaryFolder>>,
    copies: Memo<u64, Option<PathBuf>>,
    outputs: Memo<u64, Rendered>,
    downloads: Memo<Vec<String>, Option<Arc<[u8]>>>,
}

impl Renderers {
    pub fn new(must_build: bool, fetches: bool) -> Self {
        Self { must_build, fetches, ..Self::default() }
    }

    pub fn fetches_bases(&self) -> bool {
        self.must_build || self.fetches
    }

    pub fn kustomize(&self, files: &Copies, folder: &Path) -> Rendered {
        let key = fingerprint(files);
        self.outputs.get(fingerprint((key, folder)), || {
            let root = self.copy(key, files).ok_or(Failure::Failed("kustomize build"))?.join(folder);
            let build = |line: &'static str| {
                let mut words = line.split(' ');
                let mut command = Command::new(words.next().unwrap_or_default());
                outside_any_hook(&mut command).args(words).arg(BUILD_OPTION).arg(&root);
                // Kustomize runs Git to fetch a remote base.
                command.env("GIT_TERMINAL_PROMPT", "0");
                if !self.fetches_bases() {
                    command.env("GIT_ALLOW_PROTOCOL", "none");
                }
                run(&mut command, line)
            };
            match build("kustomize build") {
                Err(Failure::NotInstalled) => build("kubectl kustomize"),
                built => built,
            }
        })
    }

    /// `chart` is the chart's folder or archive among `files`, whose fingerprint is `key`.
    pub fn helm(
        &self,
        (key, files): (u64, &Copies),
        chart: &str,
        [name, namespace, values]: [&str; 3],
    ) -> Rendered {
        const LINE: &str = "helm template";
        self.outputs.get(fingerprint((key, name, namespace, values)), || {
            let chart = self.copy(key, files).ok_or(Failure::Failed(LINE))?.join(chart);
            let values = Copies::from([("values.json".into(), values.as_bytes().into())]);
            let values =
                self.copy(fingerprint(&values), &values).ok_or(Failure::Failed(LINE))?.join("values.json");
            let mut helm = self.helm_command().ok_or(Failure::Failed(LINE))?;
            // A schema may refer to addresses and files anywhere, which Helm would read.
            helm.args([
                "template",
                "--no-hooks",
                "--skip-schema-validation",
                &format!("--namespace={namespace}"),
            ]);
            helm.args(served_apis().map(|it| format!("--api-versions={it}")));
            run(helm.arg("--values").arg(values).args(["--", name]).arg(chart), LINE)
        })
    }

    /// Downloads a chart's archive with `helm pull` and these arguments.
    pub fn pull(&self, arguments: Vec<String>) -> Option<Arc<[u8]>> {
        self.downloads.get(arguments.clone(), || {
            let folder = self.copy(fingerprint(&arguments), &Copies::new())?;
            run(
                self.helm_command()?.args(["pull", "--destination"]).arg(&folder).args(&arguments),
                "helm pull",
            )
            .ok()?;
            Some(fs::read(fs::read_dir(folder).ok()?.next()?.ok()?.path()).ok()?.into())
        })
    }

    /// A private folder that is removed with all the others.
    pub fn scratch(&self) -> Option<&Path> {
        Some(self.folder.get_or_init(|| TemporaryFolder::new().ok()).as_ref()?.path())
    }

    fn helm_command(&self) -> Option<Command> {
        let mut helm = Command::new("helm");
        helm.env("HELM_PLUGINS", self.scratch()?.join("no-plugins"));
        helm.env("HELM_REPOSITORY_CACHE", self.scratch()?.join("indexes"));
        Some(helm)
    }

    fn copy(&self, key: u64, files: &Copies) -> Option<PathBuf> {
        let write = |folder: &Path| -> io::Result<()> {
            // This fails once a signal has removed the private folder, which `create_dir_all` would make again.
            fs::create_dir(folder)?;
            for (path, content) in files {
                let path = folder.join(path);
                let parents = Vec::from_iter(path.ancestors().skip(1).take_while(|it| !it.exists()));
                parents
                    .into_iter()
                    .rev()
                    .filter(|it| it.starts_with(folder) && *it != folder)
                    .try_for_each(fs::create_dir)?;
                fs::write(path, content)?;
            }
            Ok(())
        };
        self.copies.get(key, || Some(self.scratch()?.join(format!("{key:x}"))).filter(|it| write(it).is_ok()))
    }
}

/// A chart may render a Cluster only where its API is served, as it is on a management cluster.
fn served_apis() -> impl Iterator<Item = String> {
    let kinds = [&capi::CLUSTER, &capi::CLUSTER_CLASS, &kubeadm::KUBEADM_CONTROL_PLANE].into_iter();
    let groups =
        capi::PROVIDER_GROUPS.iter().chain([&capi::CLUSTER.group]).map(|it| (it.name, String::new()));
    let apis =
        groups.chain(kinds.chain(&capi::POOL_KINDS).map(|it| (it.group.name, format!("/{}", it.name))));
    apis.flat_map(|(group, kind)| ["v1beta1", "v1beta2"].map(|version| format!("{group}/{version}{kind}")))
}

fn run(command: &mut Command, line: &'static str) -> Rendered {
    match limited_output_of(command, RENDER_TIME) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Failure::NotInstalled),
        Ok(Some(output)) => read_text(output.as_slice()).map(Arc::from).map_err(|_| Failure::Failed(line)),
        _ => Err(Failure::Failed(line)),
    }
}
