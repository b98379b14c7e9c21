//! Measures the modules and the CLI beside their peers, and prints Markdown. `make bench` runs it.

mod charts;
mod class_patches;
mod cli;
mod modules;

use std::path::PathBuf;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match arguments.as_slice() {
        [part] if part == "class-patches" => class_patches::report(),
        [part, baselines] if part == "modules" => modules::report(baselines),
        [part, bulkhead] if part == "charts" => charts::report(bulkhead),
        [baselines, bulkhead, conftest] => {
            // This runs while our process is still small, because a child's peak memory starts at its parent's.
            cli::report(bulkhead, conftest)?;
            charts::report(bulkhead)?;
            modules::report(baselines)
        }
        _ => {
            bail!(
                "usage: bench BASELINES BULKHEAD CONFTEST, bench modules BASELINES, bench charts BULKHEAD, or bench class-patches"
            )
        }
    }
}

fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|---|{}", columns.join(" | "), "---:|".repeat(columns.len() - 1));
}

/// Formats the number with separators, as in 1,234,567.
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
