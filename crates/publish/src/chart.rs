//! Packages the chart. `helm package` would record the files' times, and so give each clone a different digest.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::artifact::{Artifact, blob};
use crate::module::Module;
use crate::registry::Registry;

pub const NAME: &str = "bulkhead";

const CONFIG_MEDIA_TYPE: &str = "application/vnd.cncf.helm.config.v1+json";
const CONTENT_MEDIA_TYPE: &str = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";

pub struct Chart {
    pub version: String,
    pub policies: Vec<String>,
    metadata: BTreeMap<String, Value>,
    /// The files, by their path within the chart.
    files: BTreeMap<String, String>,
}

impl Chart {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        collect(folder, "", &mut files).with_context(|| format!("cannot read {}", folder.display()))?;
        let parse = |name: &str| -> Result<BTreeMap<String, Value>> {
            let text = files.get(name).with_context(|| format!("{} has no {name}", folder.display()))?;
            serde_saphyr::from_str(text).with_context(|| format!("cannot parse the chart's {name}"))
        };
        let metadata = parse("Chart.yaml")?;
        let policies = parse("declarations.yaml")?.into_keys().collect();
        let version = metadata.get("version").and_then(Value::as_str).context("the chart has no version")?;
        Ok(Self { version: version.to_owned(), policies, metadata, files })
    }

    /// The chart with this registry as its default, and these modules named by digest.
    pub fn pinned(mut self, registry: &Registry, modules: &[Module]) -> Result<Artifact> {
        let digests =
            modules.iter().map(|Module { artifact, .. }| format!("{}: {}\n", artifact.name, artifact.digest));
        self.files.insert("digests.yaml".to_owned(), digests.collect());
        self.set_default("registry", "\"\"", &json!(registry.path()))?;
        if registry.is_plain_http() {
            self.set_default("insecureRegistries", "[]", &json!([registry.host()]))?;
        }
        let annotations = [("title", NAME), ("version", &self.version)]
            .map(|(key, value)| (format!("org.opencontainers.image.{key}"), value.to_owned()));
        Artifact::new(
            NAME,
            &self.version,
            blob(CONFIG_MEDIA_TYPE, serde_json::to_vec(&self.metadata)?),
            blob(CONTENT_MEDIA_TYPE, self.archive()?),
            annotations.into(),
        )
    }

    /// Edits the text, so that `helm show values` keeps its comments.
    fn set_default(&mut self, key: &str, empty: &str, value: &Value) -> Result<()> {
        let values = self.files.get_mut("values.yaml").context("the chart has no values.yaml")?;
        let line = format!("\n{key}: {empty}\n");
        ensure!(values.contains(&line), "the chart's values.yaml lacks the line `{}`", line.trim());
        *values = values.replacen(&line, &format!("\n{key}: {value}\n"), 1);
        Ok(())
    }

    fn archive(&self) -> Result<Vec<u8>> {
        let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
        for (path, text) in &self.files {
            let mut header = tar::Header::new_ustar();
            header.set_size(text.len().try_into()?);
            header.set_mode(0o644);
            archive.append_data(&mut header, format!("{NAME}/{path}"), text.as_bytes())?;
        }
        Ok(archive.into_inner()?.finish()?)
    }
}

/// Hidden files, which editors and file managers leave, are no part of the chart.
fn collect(folder: &Path, prefix: &str, files: &mut BTreeMap<String, String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.insert(format!("{prefix}{name}"), fs::read_to_string(entry.path()).context(name)?);
        }
    }
    Ok(())
}
