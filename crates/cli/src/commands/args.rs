//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::model::clusters::minor_and_patch;
use crate::report::{FailOn, Format, RenderFormat};
use crate::sources::Sources;
use crate::sources::options::namespace;

/// Judges Kubernetes manifests, changes, backups and clusters with bulkhead's admission policies.
#[derive(Parser)]
#[command(name = "bulkhead", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say what admission would refuse, repair or warn of; with a base, of the creates, updates and deletions
    #[command(
        after_help = "Exit codes: 0 nothing is denied, 1 something is denied (or warned of, with --fail-on warn), 2 could not check."
    )]
    Check(Box<CheckArgs>),
    /// Print the templates of Clusters, as the patches of their ClusterClass leave them
    #[command(
        after_help = "Exit codes: 0 all renders, 1 a patch fails or a Cluster's variables do not fit, 2 could not render."
    )]
    Render(Box<RenderArgs>),
    /// Print the objects that Flux, Argo CD, Fleet, Kustomize and Helm would apply, with the data of Secrets masked
    #[command(
        after_help = "Exit codes: 0 all was printed that could be rendered, 2 a file could not be read."
    )]
    Objects(Box<ObjectsArgs>),
    /// Prove that the installed policies are live, with dry runs that change nothing, and count unprotected Clusters
    #[command(after_help = "Exit codes: 0 every guard is live, 1 there is a fault, 2 could not tell.")]
    Doctor(DoctorArgs),
    /// Write an admission request, and the answers to its look-ups, for running the modules under kwctl
    Request(RequestArgs),
    /// List the policies
    List {
        /// How to print the list; json includes each policy's rules
        #[arg(long, value_enum, default_value_t = CatalogueFormat::Text)]
        format: CatalogueFormat,
    },
    /// Describe a policy or a rule
    Explain {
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
    /// The object to create, or - for standard input. Of several the last is taken, and the others exist
    #[arg(value_name = "FILE")]
    pub file: PathBuf,

    /// Update it from the copy in this file
    #[arg(long, value_name = "FILE")]
    pub old: Option<PathBuf>,

    /// Delete it
    #[arg(long, conflicts_with = "old")]
    pub delete: bool,

    /// Write the request to this folder, with each policy's settings and look-ups, and print the kwctl commands
    #[arg(long, short, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub output: Option<PathBuf>,

    /// Objects that exist, for the look-ups; may be repeated
    #[arg(long, value_name = "PATH", requires = "output")]
    pub context: Vec<PathBuf>,

    /// The chart's values: `policies: {<name>: {enabled, settings}}`
    #[arg(long, value_name = "FILE", requires = "output")]
    pub settings: Option<PathBuf>,

    /// Only for this policy; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',', requires = "output")]
    pub policy: Vec<String>,

    /// The namespace of objects that give none [default: default]
    #[arg(long, short, value_parser = namespace)]
    pub namespace: Option<String>,

    /// Who asks
    #[arg(long, value_name = "NAME", default_value = "kubernetes-admin")]
    pub user: String,

    /// Ask as a controller does, from a pod with a name that a Deployment gives: controller-7db5894b8f-sf89q
    #[arg(long)]
    pub from_pod: bool,
}

#[derive(clap::Args)]
pub struct RenderArgs {
    #[command(flatten)]
    pub sources: Sources,

    /// Only the Cluster of this name; may be repeated
    #[arg(long, value_name = "[NAMESPACE/]NAME")]
    pub name: Vec<String>,

    /// How to print the templates; with a base, yaml is a unified diff
    #[arg(long, value_enum, default_value_t = RenderFormat::Yaml)]
    pub format: RenderFormat,

    /// Print credentials, and what patches derive from them, instead of masking them
    #[arg(long)]
    pub show_secrets: bool,
}

#[derive(clap::Args)]
#[command(mut_args(hide_unless_about_one_state))]
pub struct ObjectsArgs {
    #[command(flatten)]
    pub sources: Sources,

    /// How to print the objects; json is one List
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
pub struct CheckArgs {
    #[command(flatten)]
    pub sources: Sources,

    /// What leaves the tree stays in the cluster
    #[arg(long, requires = "before")]
    pub no_prune: bool,

    /// Accept an input without objects; against a base, that deletes everything
    #[arg(long)]
    pub allow_empty: bool,

    /// Judge deleting the inputs, and list the Clusters that would go with them
    #[arg(long, requires = "paths", conflicts_with = "before")]
    pub delete: bool,

    /// List the clusters whose kubeadm settings would not start at this version of Kubernetes, such as v1.35
    #[arg(long, value_name = "VERSION", value_parser = target_version, conflicts_with_all = ["before", "delete", "policy"])]
    pub target_version: Option<String>,

    /// The chart's values: `policies: {<name>: {enabled, settings}}`
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,

    /// Run only this policy; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub policy: Vec<String>,

    /// Run the built Wasm modules instead of the linked code
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub modules: Option<PathBuf>,

    /// How to print the findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,

    /// The mildest finding that gives exit code 1
    #[arg(long, value_enum, value_name = "SEVERITY", default_value_t = FailOn::Deny)]
    pub fail_on: FailOn,

    /// For a backup: the Velero server's option of this name, if it is not the default
    #[arg(long, value_name = "LIST")]
    pub restore_resource_priorities: Option<String>,
}

fn target_version(text: &str) -> Result<String, &'static str> {
    let is_plain = text.bytes().all(|it| it.is_ascii_digit() || b"v.".contains(&it));
    match minor_and_patch(text).filter(|_| is_plain && text.matches('.').count() <= 2) {
        Some(_) => Ok(format!("v{}", text.trim_start_matches('v'))),
        None => Err("give a version of Kubernetes, such as v1.35 or v1.35.2"),
    }
}
