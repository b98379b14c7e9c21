//! Turns the policies among this crate's dependencies into its list, so that there is only one list.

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
        format!("Entry {{ policy: &{}::POLICY, page: include_str!({page}) }},", name.replace('-', "_"))
    };
    let entries: String = names.iter().map(entry).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("entries.rs"), format!("&[{entries}]"))?)
}
