//! The options that say where the objects come from.

use std::path::PathBuf;

use clap::ValueHint;
use kit::TextFormat;

/// Where the objects come from.
#[derive(clap::Args, Default)]
pub struct Sources {
    /// Files, folders, Velero backups (.tar.gz), or - for standard input
    #[arg(value_name = "PATH", required_unless_present = "cluster")]
    pub paths: Vec<PathBuf>,

    /// Treat the objects in this file or folder as existing in the cluster, without checking them; may be repeated.
    /// This is not a kubeconfig context
    #[arg(long, value_name = "PATH")]
    pub context: Vec<PathBuf>,

    /// Compare with this file or folder, which holds the state before the change; may be repeated
    #[arg(long, value_name = "PATH", group = "before", requires = "paths")]
    pub base: Vec<PathBuf>,

    /// Compare the files on disk with the same paths at the merge base of this Git revision and HEAD. A...B means the
    /// same as A, and requires that B is checked out
    #[arg(long, value_name = "REF", group = "before", requires = "paths")]
    pub base_ref: Option<String>,

    /// Build every kustomization, including remote bases, and fail if one does not build. By default, Kustomize runs
    /// only where it would change the objects, and remote bases need --charts or --fetch
    #[arg(long, help_heading = "Rendering")]
    pub kustomize: bool,

    /// Take remote charts and bases from this folder, which `helm pull --destination` can fill
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help_heading = "Rendering")]
    pub charts: Option<PathBuf>,

    /// Download the remote charts and bases that the repository names
    #[arg(long, help_heading = "Rendering")]
    pub fetch: bool,

    /// Run this shell command in the input folder, and read the objects from its output. With --base or --base-ref,
    /// also run it in the old version of the folder
    #[arg(long, value_name = "COMMAND", requires = "paths", help_heading = "Rendering")]
    pub render_with: Option<String>,

    /// Skip the files that match this .gitignore-style pattern; may be repeated
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<String>,

    /// The namespace for objects that do not set one [default: default, or the kubeconfig's namespace with --cluster]
    #[arg(long, short, value_parser = namespace)]
    pub namespace: Option<String>,

    /// List every skipped file and every note, not only the first few
    #[arg(long, short)]
    pub verbose: bool,

    /// Look up existing objects in the kubeconfig's cluster; with no PATH, use that cluster's objects as the input
    #[arg(long, help_heading = "Cluster")]
    pub cluster: bool,

    /// Use this file instead of $KUBECONFIG or ~/.kube/config
    #[arg(long, value_name = "FILE", requires = "cluster", help_heading = "Cluster")]
    pub kubeconfig: Option<PathBuf>,

    /// Use this context of the kubeconfig instead of the current one
    #[arg(long, value_name = "NAME", requires = "cluster", help_heading = "Cluster")]
    pub kube_context: Option<String>,
}

pub fn namespace(text: &str) -> Result<String, String> {
    let format = TextFormat::NAMESPACE;
    (format.accepts)(text).then(|| text.to_owned()).ok_or_else(|| format!("it is not {}", format.description))
}
