//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::model::clusters::minor_and_patch;
use crate::report::{FailOn, Format, RenderFormat};
use crate::sources::Sources;
use crate::sources::options::namespace;

/// Checks Kubernetes manifests, pull requests, Velero backups and live clusters against bulkhead's admission policies.
#[derive(Parser)]
#[command(name = "bulkhead", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check manifests, or a change to them, and report what the policies would refuse, warn about or repair by
    /// mutation
    #[command(
        after_help = "Exit codes:\n  0  Nothing is denied.\n  1  Something is denied, or there is a warning and you gave --fail-on warn.\n  2  The check could not be made."
    )]
    Check(Box<CheckArgs>),
    /// Print each Cluster's templates with its ClusterClass's patches applied (for Helm and Kustomize output, see
    /// `objects`)
    #[command(
        after_help = "Exit codes:\n  0  Every Cluster was rendered.\n  1  A patch fails, or a Cluster's variables do not fit its ClusterClass.\n  2  The input could not be read."
    )]
    Render(Box<RenderArgs>),
    /// Print the objects that Flux, Argo CD, Fleet, Kustomize and Helm would apply, with Secrets masked (for
    /// ClusterClass patches, see `render`)
    #[command(
        after_help = "Exit codes:\n  0  The objects were printed. Anything that could not be rendered is left out \
            and named in a note.\n  2  The input could not be read."
    )]
    Objects(Box<ObjectsArgs>),
    /// Check that the installed policies answer, using only dry runs, and count the unprotected Clusters
    #[command(
        after_help = "Exit codes:\n  0  No fault was found.\n  1  The installation has a fault.\n  2  The installation could not be checked."
    )]
    Doctor(DoctorArgs),
    /// Turn a manifest into an admission request, to run a policy's Wasm module with kwctl, Kubewarden's command-line
    /// tool
    Request(RequestArgs),
    /// List the policies
    List {
        /// How to print the list; json includes each policy's rules
        #[arg(long, value_enum, default_value_t = CatalogueFormat::Text)]
        format: CatalogueFormat,
    },
    /// Describe a policy or a rule
    Explain {
        /// A policy's name from `bulkhead list`, or a rule's id from a finding
        #[arg(value_name = "POLICY|RULE")]
        name: String,

        /// How to print the explanation
        #[arg(long, value_enum, default_value_t = CatalogueFormat::Text)]
        format: CatalogueFormat,
    },
    /// Print a completion script
    Completions { shell: Shell },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum CatalogueFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct DoctorArgs {
    /// Use this file instead of $KUBECONFIG or ~/.kube/config
    #[arg(long, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,

    /// Use this context of the kubeconfig instead of the current one
    #[arg(long, value_name = "NAME")]
    pub kube_context: Option<String>,

    /// How to print the report
    #[arg(long, value_enum, default_value_t = DoctorFormat::Text)]
    pub format: DoctorFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DoctorFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct RequestArgs {
    /// The manifest to create, or - for standard input. If it has several objects, the request is for the last, and the
    /// others count as existing
    #[arg(value_name = "FILE")]
    pub file: PathBuf,

    /// Make the request an update, and take the old object from this file
    #[arg(long, value_name = "FILE")]
    pub old: Option<PathBuf>,

    /// Make the request a deletion
    #[arg(long, conflicts_with = "old")]
    pub delete: bool,

    /// Write the request to this folder, with each policy's settings and the cluster objects that it reads, and print
    /// the kwctl commands
    #[arg(long, short, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub output: Option<PathBuf>,

    /// Treat the objects in this file or folder as existing in the cluster; may be repeated. This is not a kubeconfig
    /// context
    #[arg(long, value_name = "PATH", requires = "output")]
    pub context: Vec<PathBuf>,

    /// Read the policies' settings from this Helm values file: `policies: {<name>: {enabled, settings}}`
    #[arg(long, value_name = "FILE", requires = "output")]
    pub settings: Option<PathBuf>,

    /// Write the files for this policy only; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',', requires = "output")]
    pub policy: Vec<String>,

    /// The namespace for objects that do not set one [default: default]
    #[arg(long, short, value_parser = namespace)]
    pub namespace: Option<String>,

    /// The user who sends the request
    #[arg(long, value_name = "NAME", default_value = "kubernetes-admin")]
    pub user: String,

    /// Mark the request as coming from a controller's pod. Some policies exempt controllers
    #[arg(long)]
    pub from_pod: bool,
}

#[derive(clap::Args)]
pub struct RenderArgs {
    #[command(flatten)]
    pub sources: Sources,

    /// Render only the Cluster with this name; may be repeated
    #[arg(long, value_name = "[NAMESPACE/]NAME")]
    pub name: Vec<String>,

    /// How to print the templates; with --base or --base-ref, yaml prints a unified diff
    #[arg(long, value_enum, default_value_t = RenderFormat::Yaml)]
    pub format: RenderFormat,

    /// Print credentials, and what patches derive from them, instead of masking them
    #[arg(long)]
    pub show_secrets: bool,
}

#[derive(clap::Args)]
#[command(mut_args(hide_unless_about_one_state))]
#[command(mut_arg("namespace", |it| it.help("The namespace for objects that do not set one [default: default]")))]
pub struct ObjectsArgs {
    #[command(flatten)]
    pub sources: Sources,

    /// How to print the objects; json prints a single List
    #[arg(long, value_enum, default_value_t = RenderFormat::Yaml)]
    pub format: RenderFormat,

    /// Print the data of Secrets, and other credentials, instead of masking them
    #[arg(long)]
    pub show_secrets: bool,
}

fn hide_unless_about_one_state(argument: clap::Arg) -> clap::Arg {
    let others = ["context", "base", "base_ref", "cluster", "kubeconfig", "kube_context"];
    let is_other = others.contains(&argument.get_id().as_str());
    argument.hide(is_other)
}

#[derive(clap::Args)]
#[command(mut_arg("verbose", |it| {
    it.help("List every skipped file, every note and every Cluster that would be deleted, not only the first few")
}))]
pub struct CheckArgs {
    #[command(flatten)]
    pub sources: Sources,

    /// Assume that objects removed from the files are not deleted from the cluster
    #[arg(long, requires = "before")]
    pub no_prune: bool,

    /// Do not fail if the input has no objects; with --base or --base-ref, an empty input is treated as removing every
    /// object in the base
    #[arg(long)]
    pub allow_empty: bool,

    /// Check what deleting the objects in PATH would do, and list the Clusters that would be deleted
    #[arg(long, requires = "paths", conflicts_with = "before")]
    pub delete: bool,

    /// List the clusters whose kubeadm settings would not start at this version of Kubernetes, such as v1.35
    #[arg(long, value_name = "VERSION", value_parser = target_version, conflicts_with_all = ["before", "delete", "policy"])]
    pub target_version: Option<String>,

    /// Read the policies' settings from this Helm values file: `policies: {<name>: {enabled, settings}}`
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,

    /// Run only this policy; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub policy: Vec<String>,

    /// Run the Wasm modules in this folder instead of the policies built into this program
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub modules: Option<PathBuf>,

    /// How to print the findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,

    /// Exit with code 1 if a finding has this severity or a higher one
    #[arg(long, value_enum, value_name = "SEVERITY", default_value_t = FailOn::Deny)]
    pub fail_on: FailOn,

    /// When checking a backup, restore in this order; copy it from the Velero server's option of the same name
    #[arg(long, value_name = "LIST")]
    pub restore_resource_priorities: Option<String>,
}

fn target_version(text: &str) -> Result<String, &'static str> {
    let is_plain = text.bytes().all(|it| it.is_ascii_digit() || b"v.".contains(&it));
    if is_plain && text.matches('.').count() <= 2 && minor_and_patch(text).is_some() {
        Ok(format!("v{}", text.trim_start_matches('v')))
    } else {
        Err("give a version of Kubernetes, such as v1.35 or v1.35.2")
    }
}
