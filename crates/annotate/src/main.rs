//! Does what `kwctl annotate` does for each compiled module, so that a build needs no kwctl. It runs in the root of
//! the checkout.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use wasm_encoder::{CustomSection, Section};

const COMPILED: &str = "target/modules/wasm32-unknown-unknown/module/examples";
const ANNOTATED: &str = "artifacts/wasm";

fn main() -> Result<()> {
    // The module of a policy that was renamed or removed must not ship.
    if Path::new(ANNOTATED).exists() {
        fs::remove_dir_all(ANNOTATED)?;
    }
    fs::create_dir_all(ANNOTATED)?;
    let mut count = 0;
    for entry in fs::read_dir("policies")? {
        let folder = entry?.path();
        if let Some(name) = folder.file_name()
            && folder.join("Cargo.toml").exists()
        {
            let name = name.to_string_lossy();
            annotate(&folder, &name)
                .with_context(|| format!("cannot annotate {name}; `make generate` may help"))?;
            count += 1;
        }
    }
    println!("{count} modules in {ANNOTATED}");
    Ok(())
}

/// Embeds the policy's `metadata.yml` in the module, with the policy's page as the usage text.
fn annotate(folder: &Path, name: &str) -> Result<()> {
    let mut metadata: Value = serde_saphyr::from_str(&fs::read_to_string(folder.join("metadata.yml"))?)?;
    metadata["annotations"]["io.kubewarden.policy.usage"] =
        fs::read_to_string(folder.join("README.md"))?.into();
    let mut module = fs::read(format!("{COMPILED}/{}.wasm", name.replace('-', "_")))?;
    let data = serde_json::to_vec(&metadata)?.into();
    CustomSection { name: kit::METADATA_SECTION.into(), data }.append_to(&mut module);
    Ok(fs::write(format!("{ANNOTATED}/{name}.wasm"), module)?)
}
