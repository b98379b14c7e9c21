//! Measures the modules and the CLI beside their peers, and prints Markdown. `make bench` runs it.

mod cli;
mod modules;

use std::path::PathBuf;

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [baselines, bulkhead, conftest] = <[PathBuf; 3]>::try_from(arguments)
        .ok()
        .context("usage: bench BASELINE_MODULES_DIR BULKHEAD CONFTEST")?;
    // First, while this process is small: a child's peak memory starts at its parent's.
    cli::report(&bulkhead, &conftest)?;
    modules::report(&baselines)
}

fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|---|{}", columns.join(" | "), "---:|".repeat(columns.len() - 1));
}

/// With separators: 1,234,567.
fn count(number: u64) -> String {
    match number {
        0..1_000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1_000), number % 1_000),
    }
}

fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort_unstable();
    samples[samples.len() / 2]
}
