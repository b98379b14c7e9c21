//! Does what `kwctl annotate` does, so that a build needs no kwctl.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use catalog::Entry;
use serde_json::Value;
use wasm_encoder::{CustomSection, Section};

use crate::generate;

const MODULES: &str = "artifacts/wasm";

pub fn all(root: &Path, compiled: &Path) -> Result<()> {
    let modules = root.join(MODULES);
    // The module of a policy that was renamed or removed must not ship.
    if modules.exists() {
        fs::remove_dir_all(&modules)?;
    }
    fs::create_dir_all(&modules)?;
    for entry in catalog::ENTRIES {
        let name = entry.policy.name;
        let source = compiled.join(format!("{}.wasm", name.replace('-', "_")));
        let mut module = fs::read(&source).with_context(|| format!("cannot read {}", source.display()))?;
        let data = serde_json::to_vec(&metadata(entry)?)?;
        CustomSection { name: kit::METADATA_SECTION.into(), data: data.into() }.append_to(&mut module);
        fs::write(modules.join(format!("{name}.wasm")), module)?;
    }
    println!("{} modules in {MODULES}", catalog::ENTRIES.len());
    Ok(())
}

/// What `metadata.yml` says, with the policy's page as its usage.
fn metadata(entry: &Entry) -> Result<Value> {
    let mut metadata: Value = serde_saphyr::from_str(&generate::metadata(entry.policy)?)?;
    metadata["annotations"]["io.kubewarden.policy.usage"] = entry.page.into();
    Ok(metadata)
}
