//! Running Git and Kustomize.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use kit::text::printable;

/// What the command prints. The error has the last thing that it said.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {program}"))?;
    let said = String::from_utf8_lossy(&output.stderr);
    let is_cause = |line: &&str| ["error", "fatal"].iter().any(|it| line.to_lowercase().starts_with(it));
    let cause = said.lines().find(is_cause).or(said.lines().last()).unwrap_or("it said nothing");
    ensure!(output.status.success(), "{program} failed: {}", printable(cause, 600));
    Ok(output.stdout)
}
