//! Flux's HelmRelease.

use std::sync::Arc;

use kit::json::Json;
use shapes::holders::flux::HELM_RELEASE;

use crate::applied::contents::Contents;
use crate::applied::helm::{Chart, Release};
use crate::applied::known::Neighbours;
use crate::applied::obstacle::{Obstacle, Unseen};
use crate::applied::own_repository::find;
use crate::applied::package::Remote;
use crate::applied::patch::patches_in;
use crate::applied::tools::Tools;
use crate::applied::values::Values;
use crate::input::Manifest;
use crate::input::fields::is_kind;

pub fn helm_release(tools: Tools<'_>, holder: &Arc<Manifest>, neighbours: Neighbours<'_>) -> Contents {
    let spec = holder.json().get("spec");
    let (mut values, mut contents) = (Values::default(), Contents::default());
    let referred = neighbours.follow(spec.get("chartRef")).unwrap_or(Json::MISSING).get("spec");
    let template = if spec.get("chartRef").exists() { referred } else { spec.at("chart.spec") };
    let chart = chart_of(tools, holder, template, neighbours);
    if matches!(chart, Chart::Local(_)) {
        for written in template.get("valuesFiles").items().filter_map(Json::as_str) {
            tools.add_values_file(
                &mut values,
                find(&tools.reader.revision, written).as_deref(),
                written,
                &mut contents,
            );
        }
    }
    // An entry with a `targetPath` overrides the inline values.
    let (single, whole): (Vec<_>, _) =
        spec.get("valuesFrom").items().partition(|it| it.get("targetPath").exists());
    let add = |values: &mut Values, reference: Json<'_>| {
        let key = reference.get("valuesKey").as_str().unwrap_or("values.yaml");
        let source = [reference.text_at("kind"), "", reference.text_at("name"), key];
        neighbours.add_values(values, source, reference.text_at("targetPath"));
    };
    whole.into_iter().for_each(|reference| add(&mut values, reference));
    values.add(spec.get("values"));
    single.into_iter().for_each(|reference| add(&mut values, reference));

    let (name, [namespace, _]) = release_of(holder.json()).unwrap_or_default();
    let file = tools.file_of(holder);
    let release = Release {
        holder,
        chart,
        name,
        namespace: namespace.to_owned(),
        values,
        file: file.clone(),
        obstacle: None,
    };
    contents.add(release.install(tools));
    if spec.get("postRenderers").items().next().is_some() {
        let obstacle = Obstacle::new(
            "its HelmRelease has post-renderers, which bulkhead does not run",
            "Check by hand what they change.",
        );
        contents.add_unseen(&Unseen::new(spec.get("postRenderers").source(), &obstacle));
        let patches =
            spec.get("postRenderers").items().flat_map(|it| patches_in(it.get("kustomize"), |_| None));
        let files = Arc::new([file.name].into());
        contents.patches.extend(patches.map(|patch| patch.limited_to(Some(Arc::clone(&files)))));
    }
    contents
}

/// `template` is the spec of a HelmChart or of an OCIRepository. It is missing if that is not in the repository.
fn chart_of(tools: Tools<'_>, holder: &Manifest, template: Json<'_>, neighbours: Neighbours<'_>) -> Chart {
    if let Some(address) = template.get("url").as_str() {
        let mut versions =
            ["ref.digest", "ref.semver", "ref.tag"].into_iter().map(|path| template.text_at(path));
        return Chart::Remote(Remote::at(address, versions.find(|it| !it.is_empty()).unwrap_or_default()));
    }
    let source = neighbours.follow(template.get("sourceRef")).unwrap_or(Json::MISSING);
    let (chart, address) = (template.text_at("chart"), source.at("spec.url").as_str());
    if !template.exists() || template.text_at("sourceRef.kind") == "HelmRepository" {
        let name = if template.exists() { chart } else { holder.json().text_at("spec.chartRef.name") };
        let version = template.get("version").as_str().unwrap_or(template.get("version").source());
        let version = if template.get("version").is_null() { "" } else { version };
        let [name, version, repository] = [name, version, address.unwrap_or_default()].map(str::to_owned);
        return Chart::Remote(Remote { name, version, repository });
    }
    Chart::at(tools, holder, address, chart, source.at("spec.ref").source())
}

/// Returns a HelmRelease's release name, target namespace and storage namespace. If one of them changes, Flux
/// uninstalls the old release.
pub fn release_of(holder: Json<'_>) -> Option<(String, [&str; 2])> {
    let field = |key| holder.get("spec").get(key).as_str().filter(|it| !it.is_empty());
    let [namespace, name] = ["metadata.namespace", "metadata.name"].map(|path| holder.text_at(path));
    let usual = || field("targetNamespace").map_or(name.to_owned(), |target| format!("{target}-{name}"));
    let namespaces = ["targetNamespace", "storageNamespace"].map(|key| field(key).unwrap_or(namespace));
    is_kind(holder, &HELM_RELEASE)
        .then(|| (field("releaseName").map_or_else(usual, str::to_owned), namespaces))
}
