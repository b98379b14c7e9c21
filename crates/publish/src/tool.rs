//! Runs helm and cosign.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::artifact::Artifact;
use crate::chart;
use crate::registry::Registry;

/// The packaged chart's manifests with its default values.
pub fn render(chart: &Artifact) -> Result<String> {
    let archive = tempfile::Builder::new().suffix(".tgz").tempfile()?;
    fs::write(&archive, &chart.layer.data)?;
    run(Command::new("helm").args(["template", chart::NAME]).arg(archive.path()))
}

/// Tries the key first, so that a wrong key or password stops the release before anything is pushed unsigned.
pub fn check_key(key: &str) -> Result<()> {
    run(Command::new("cosign").args(["public-key", "--key", key])).context("cannot use COSIGN_KEY")?;
    Ok(())
}

/// Kubewarden reads only cosign's legacy format, and needs no transparency log for a key's signature. So nothing is
/// sent to a log, which would reveal the names of private repositories.
pub fn sign(registry: &Registry, artifacts: &[&Artifact], key: &str) -> Result<()> {
    let reference =
        |artifact: &&Artifact| format!("{}/{}@{}", registry.path(), artifact.name, artifact.digest);
    run(Command::new("cosign")
        .args(["sign", "--yes", "--key", key])
        .args(["--new-bundle-format=false", "--use-signing-config=false", "--tlog-upload=false"])
        .args(registry.is_plain_http().then_some("--allow-http-registry"))
        .args(artifacts.iter().map(reference)))
    .context("cannot sign what was pushed; pushing again will finish the release")?;
    Ok(())
}

fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8(output.stdout)?)
}
