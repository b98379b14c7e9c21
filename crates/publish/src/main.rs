//! `make push`: sends the modules and the chart to a registry, and writes what is needed to install them.

mod artifact;
mod chart;
mod dist;
mod form;
mod module;
mod registry;
mod tool;

use std::path::Path;

use anyhow::{Result, ensure};
use clap::Parser;

use crate::artifact::Artifact;
use crate::chart::Chart;
use crate::registry::Registry;

const DIST: &str = "artifacts/dist";

/// Run it from the root of the checkout.
#[derive(Parser)]
struct Options {
    /// Where to push, as host/path
    registry: String,
    /// Reach the registry without TLS
    #[arg(long)]
    plain_http: bool,
    /// Sign with this cosign key: a file, or any reference that cosign takes
    #[arg(long)]
    cosign_key: Option<String>,
    /// The release's date for Artifact Hub, in RFC 3339
    #[arg(long)]
    created: String,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let registry = Registry::new(&options.registry, options.plain_http)?;
    let source = Chart::read(Path::new("artifacts/chart"))?;
    let modules = module::read_all(Path::new("artifacts/wasm"), &source)?;
    let chart = source.pinned(&registry, &modules)?;
    let manifests = tool::render(&chart)?;
    if let Some(key) = &options.cosign_key {
        tool::check_key(key)?;
    }

    let artifacts: Vec<_> = modules.iter().map(|module| &module.artifact).collect();
    let present = already_pushed(&registry, &[&artifacts[..], &[&chart]].concat())?;
    // The chart goes last, so that it never names a module that is absent or unsigned.
    for batch in [&artifacts[..], &[&chart]] {
        for artifact in batch {
            let is_present = present.contains(&artifact.digest);
            if !is_present {
                registry.push(artifact)?;
            }
            let outcome = if is_present { "unchanged" } else { "pushed" };
            println!("{outcome:9} {}@{}", registry.tagged(artifact), artifact.digest);
        }
        if let Some(key) = &options.cosign_key {
            tool::sign(&registry, batch, key)?;
        }
    }

    let release = dist::Release { registry: &registry, modules: &modules, chart: &chart };
    release.write(Path::new(DIST), &manifests, &options.created, options.cosign_key.is_some())?;
    println!("wrote {DIST}\n");
    let [with_kubewarden, standalone] = release.install_commands();
    println!("To install with Kubewarden:\n  {with_kubewarden}\nOr on any other cluster:\n  {standalone}");
    println!(
        "If the registry is private, add --set registryPullSecret=NAME, and --set-file registryCA=FILE for its authority."
    );
    Ok(())
}

/// Returns the digests that are already pushed. Fails if a tag holds something else: a policy server never fetches a
/// tag twice, so its replicas would disagree about one that was overwritten.
fn already_pushed(registry: &Registry, artifacts: &[&Artifact]) -> Result<Vec<String>> {
    let mut pushed = Vec::new();
    let mut taken = Vec::new();
    for artifact in artifacts {
        let held = registry.digest(artifact)?;
        if let Some(held) = held.as_ref().filter(|held| **held != artifact.digest) {
            taken.push(format!("  {} holds {held}, not {}", registry.tagged(artifact), artifact.digest));
        }
        pushed.extend(held);
    }
    ensure!(
        taken.is_empty(),
        "nothing was pushed, because a tag is never moved:\n{}\n\
         Raise the version in Cargo.toml and run `make generate`, or push to another path.",
        taken.join("\n")
    );
    Ok(pushed)
}
