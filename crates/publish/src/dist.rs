//! The files of a release.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use handlebars::{Handlebars, no_escape};
use serde_json::{Value, json};

use crate::artifact::Artifact;
use crate::form;
use crate::module::Module;
use crate::registry::Registry;

pub struct Release<'a> {
    pub registry: &'a Registry,
    pub modules: &'a [Module],
    pub chart: &'a Artifact,
}

impl Release<'_> {
    pub fn write(&self, folder: &Path, manifests: &str, created: &str, signed: bool) -> Result<()> {
        // Files of an earlier release must not end up in this one.
        if folder.exists() {
            fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
        }
        let Artifact { name, tag, layer, .. } = self.chart;
        write(&folder.join(format!("{name}-{tag}.tgz")), &layer.data)?;
        write(&folder.join("install.yaml"), manifests)?;
        write(&folder.join("artifacts.txt"), self.tags(signed))?;
        for module in self.modules {
            let package = folder.join("artifacthub").join(&module.artifact.name).join(tag);
            write(&package.join("artifacthub-pkg.yml"), self.artifact_hub(module, created)?)?;
            write(&package.join("README.md"), module.metadata.annotation("io.kubewarden.policy.usage")?)?;
        }
        Ok(())
    }

    /// Returns the commands for Kubewarden's controller and for the standalone engine.
    pub fn install_commands(&self) -> [String; 2] {
        let (path, Artifact { name, tag, .. }) = (self.registry.path(), self.chart);
        let plain_http = if self.registry.is_plain_http() { " --plain-http" } else { "" };
        ["kubewarden", "bulkhead --create-namespace --set engine=standalone"].map(|namespace| {
            format!(
                "helm install {name} oci://{path}/{name} --version {tag}{plain_http} --namespace {namespace}"
            )
        })
    }

    /// All that a mirror must copy, one `name:tag` a line.
    fn tags(&self, signed: bool) -> String {
        let artifacts = self.modules.iter().map(|module| &module.artifact).chain([self.chart]);
        let lines = artifacts.flat_map(|artifact| {
            let tags = [Some(artifact.tag.clone()), signed.then(|| artifact.signature_tag())];
            tags.into_iter().flatten().map(|tag| format!("{}:{tag}\n", artifact.name))
        });
        lines.collect()
    }

    /// What `kwctl scaffold artifacthub` would write if the module knew where it is published.
    fn artifact_hub(&self, Module { artifact, metadata }: &Module, created: &str) -> Result<String> {
        let quoted = |key| metadata.annotation(key).map(|text| Value::from(text).to_string());
        let data = json!({
            "name": artifact.name,
            "version": self.chart.tag,
            "created": created,
            "image": self.registry.tagged(artifact),
            "install": self.install_commands()[0],
            "form": form::questions(&artifact.name)?.iter().map(Value::to_string).collect::<Vec<_>>(),
            "displayName": quoted("io.artifacthub.displayName")?,
            "description": quoted("io.kubewarden.policy.description")?,
            "license": quoted("io.kubewarden.policy.license")?,
            "keywords": metadata.annotation("io.artifacthub.keywords")?,
            "resources": quoted("io.artifacthub.resources")?,
            "mutating": metadata.mutating,
            "rules": metadata.rules.to_string(),
            "reads": metadata.context_aware_resources.iter().map(Value::to_string).collect::<Vec<_>>(),
        });
        let mut templates = Handlebars::new();
        templates.set_strict_mode(true);
        templates.register_escape_fn(no_escape);
        Ok(templates.render_template(include_str!("../templates/artifacthub-pkg.yml.hbs"), &data)?)
    }
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}
