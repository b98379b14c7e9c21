//! Turns the policies among this crate's dependencies into its list, so that there is only one list.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let manifest = fs::read_to_string("Cargo.toml")?;
    let mut names: Vec<&str> = manifest
        .lines()
        .filter_map(|line| line.split_once("\"../../policies/")?.1.split('"').next())
        .collect();
    names.sort_unstable();
    let entry = |name: &&str| {
        let page = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/../../policies/{name}/README.md")"#);
        let (policy, samples) = (name.replace('-', "_"), samples(name));
        format!("Entry {{ policy: &{policy}::POLICY, page: include_str!({page}), samples: &{samples:?} }},")
    };
    let entries: String = names.iter().map(entry).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("entries.rs"), format!("&[{entries}]"))?)
}

/// For each rule, the first finding of it among the policy's cases that has a line to itself.
fn samples(policy: &str) -> Vec<(String, String)> {
    let path = format!("../../policies/{policy}/cases.snap");
    println!("cargo::rerun-if-changed={path}");
    // A new policy has none yet.
    let transcript = fs::read_to_string(path).unwrap_or_default();
    let mut samples = BTreeMap::new();
    for line in transcript.lines().map(|line| line.trim().trim_start_matches("Warning: ")) {
        if let Some((finding, rule)) = line.strip_suffix(')').and_then(|line| line.rsplit_once(" ("))
            && finding.contains(". ")
            && !finding.starts_with("...")
        {
            samples.entry(rule.to_owned()).or_insert(finding.to_owned());
        }
    }
    samples.into_iter().collect()
}
