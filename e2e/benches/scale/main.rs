//! `make scale`: the modules on Kubewarden's policy server, before a fleet on a real API server. It prints
//! Markdown. `docs/performance.md` has the method.

mod faults;
mod fleet;
mod requests;
mod restart;
mod server;
mod timeouts;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use e2e::{Stack, announce, checkout, on_path};

use crate::fleet::Fleet;
use crate::server::Release;

#[derive(Parser)]
struct Arguments {
    /// The `artifacts` folder of another release, to measure beside this one
    #[arg(long)]
    baseline: Option<PathBuf>,
    #[arg(long, default_value_t = 3_000)]
    clusters: usize,
    /// Among how many namespaces the Clusters are, for each run. Runs after the first measure only requests.
    /// By default 50, then 1, then one for each Cluster
    #[arg(long, value_delimiter = ',')]
    namespaces: Vec<usize>,
    #[arg(long, value_delimiter = ',', default_value = "requests,restarts,timeouts,faults")]
    scenarios: Vec<Scenario>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Scenario {
    Requests,
    Restarts,
    Timeouts,
    Faults,
}

fn main() {
    let Arguments { baseline, clusters, namespaces, scenarios } = Arguments::parse();
    assert!(on_path("policy-server"), "Kubewarden's policy-server is not on PATH");
    let releases: Vec<_> = baseline.into_iter().chain([checkout("artifacts")]).map(Release::at).collect();
    let shapes = if namespaces.is_empty() { vec![50, 1, clusters] } else { namespaces };
    for (run, namespaces) in shapes.into_iter().enumerate() {
        let (stack, fleet) = (Stack::bare(&format!("scale-{namespaces}")), Fleet { clusters, namespaces });
        announce(&format!("making {clusters} Clusters in {namespaces} namespaces"));
        fleet.create(&stack);
        println!("\n## {clusters} Clusters and {} Machines in {namespaces} namespaces", fleet.machines());
        // In this order, since the faults leave the cluster broken.
        for scenario in Scenario::value_variants().iter().filter(|it| scenarios.contains(it)) {
            match scenario {
                Scenario::Requests => requests::report(&stack, &fleet, &releases),
                _ if run > 0 => {}
                Scenario::Restarts => restart::report(&stack, &fleet, &releases),
                Scenario::Timeouts => timeouts::report(&stack, &releases),
                Scenario::Faults => faults::report(&stack, &fleet, &releases),
            }
        }
    }
}

/// A table with a column for each release. A column holds the title and the figure of each row.
fn table(title: &str, releases: &[Release], columns: &[Vec<(String, String)>]) {
    let names: Vec<_> = releases.iter().map(|release| release.version.as_str()).collect();
    println!("\n| {title} | {} |\n|---|{}", names.join(" | "), "---|".repeat(names.len()));
    for (index, (title, _)) in columns[0].iter().enumerate() {
        let figures: Vec<_> = columns.iter().map(|column| column[index].1.as_str()).collect();
        println!("| {title} | {} |", figures.join(" | "));
    }
}
