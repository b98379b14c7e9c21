//! `make scale`: the modules on Kubewarden's policy server, before a fleet on a real API server. It prints
//! Markdown. `docs/performance.md` has the method.

mod faults;
mod fleet;
mod requests;
mod restart;
mod server;
mod timeouts;

use clap::{Parser, ValueEnum};
use e2e::{Stack, announce, on_path};

use crate::fleet::Fleet;

#[derive(Parser)]
struct Arguments {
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
    let Arguments { clusters, namespaces, scenarios } = Arguments::parse();
    assert!(on_path("policy-server"), "Kubewarden's policy-server is not on PATH");
    let shapes = if namespaces.is_empty() { vec![50, 1, clusters] } else { namespaces };
    for (run, namespaces) in shapes.into_iter().enumerate() {
        let (stack, fleet) = (Stack::bare(&format!("scale-{namespaces}")), Fleet { clusters, namespaces });
        announce(&format!("making {clusters} Clusters in {namespaces} namespaces"));
        fleet.create(&stack);
        println!("\n## {clusters} Clusters and {} Machines in {namespaces} namespaces", fleet.machines());
        // In this order, since the faults leave the cluster broken.
        for scenario in Scenario::value_variants().iter().filter(|it| scenarios.contains(it)) {
            match scenario {
                Scenario::Requests => requests::report(&stack, &fleet),
                _ if run > 0 => {}
                Scenario::Restarts => restart::report(&stack, &fleet),
                Scenario::Timeouts => timeouts::report(&stack),
                Scenario::Faults => faults::report(&stack, &fleet),
            }
        }
    }
}

/// Prints a table. Each row is a title and its figure.
fn table(title: &str, rows: &[(String, String)]) {
    println!("\n| {title} | Measured |\n|---|---|");
    for (title, figure) in rows {
        println!("| {title} | {figure} |");
    }
}
