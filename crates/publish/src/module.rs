//! A built module, as the artifact that `kwctl push` would make of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use oci_client::manifest::{WASM_CONFIG_MEDIA_TYPE, WASM_LAYER_MEDIA_TYPE};
use serde::Deserialize;
use serde_json::Value;
use wasmparser::{Parser, Payload};

use crate::artifact::{Artifact, blob};
use crate::chart::Chart;

pub struct Module {
    pub artifact: Artifact,
    pub metadata: Metadata,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Metadata {
    pub annotations: BTreeMap<String, String>,
    pub mutating: bool,
    pub rules: Value,
    pub context_aware_resources: Vec<Value>,
}

impl Metadata {
    pub fn annotation(&self, key: &str) -> Result<&str> {
        self.annotations.get(key).map(String::as_str).with_context(|| format!("its metadata lacks {key}"))
    }
}

/// The module of each policy in the chart.
pub fn read_all(folder: &Path, chart: &Chart) -> Result<Vec<Module>> {
    let read_one = |name: &String| {
        let path = folder.join(format!("{name}.wasm"));
        read(&path, name, &chart.version)
            .with_context(|| format!("cannot publish {}; run `make generate build`", path.display()))
    };
    chart.policies.iter().map(read_one).collect()
}

fn read(path: &Path, name: &str, version: &str) -> Result<Module> {
    let bytes = fs::read(path)?;
    let metadata = metadata(&bytes)?;
    let built = metadata.annotation("io.kubewarden.policy.version")?;
    ensure!(built == version, "it is version {built}, and the chart is {version}");

    let single_lines = metadata.annotations.iter().filter(|(_, text)| text.lines().count() <= 1);
    let artifact = Artifact::new(
        name,
        &format!("v{version}"),
        blob(WASM_CONFIG_MEDIA_TYPE, b"{}".to_vec()),
        blob(WASM_LAYER_MEDIA_TYPE, bytes),
        single_lines.map(|(key, text)| (key.clone(), text.trim().to_owned())).collect(),
    )?;
    Ok(Module { artifact, metadata })
}

fn metadata(module: &[u8]) -> Result<Metadata> {
    for section in Parser::new(0).parse_all(module) {
        if let Payload::CustomSection(section) = section.context("it is not a Wasm module")?
            && section.name() == kit::METADATA_SECTION
        {
            return Ok(serde_json::from_slice(section.data())?);
        }
    }
    bail!("it has no Kubewarden metadata")
}
