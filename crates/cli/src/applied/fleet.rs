//! What Rancher's Fleet applies: the Bundles of a GitRepo, and each Bundle's chart, kustomization or plain files.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::GlobBuilder;
use kit::json::{Document, Json};
use serde_json::{Value, json};

use super::contents::{Applied, Contents};
use super::directory;
use super::helm::{Chart, Release};
use super::known::Neighbours;
use super::kustomize::{Build, document};
use super::obstacle::{Obstacle, Unseen};
use super::outline::stand_in;
use super::own_repository::fixed_folder;
use super::package::Remote;
use super::patch::Patch;
use super::reader::Reader;
use super::tools::{Tools, add_git_revision, elsewhere};
use super::values::Values;
use crate::input::{Manifest, Name};

const FILE_NAMES: [&str; 2] = ["fleet.yaml", "fleet.yml"];
/// A `fleet.yaml` with none of these keys is not Fleet's.
const KEYS: [&str; 17] = [
    "correctDrift",
    "ignore",
    "name",
    "overrideTargets",
    "paused",
    "rolloutStrategy",
    "targets",
    "defaultNamespace",
    "dependsOn",
    "diff",
    "helm",
    "keepResources",
    "kustomize",
    "labels",
    "namespace",
    "targetCustomizations",
    "yaml",
];

/// Reads a `fleet.yaml` as the Bundle of its folder.
pub fn bundle_in(reader: &Reader, file: &Path) -> Option<Contents> {
    let is_bundle =
        |it: &Value| it.is_null() || it["kind"].is_null() && KEYS.iter().any(|key| it.get(key).is_some());
    let settings =
        FILE_NAMES.iter().any(|name| file.ends_with(name)).then(|| reader.value(file))?.filter(is_bundle)?;
    Some(Contents { files: vec![file.to_owned()], ..bundle_of(reader, file, &settings) })
}

fn bundle_of(reader: &Reader, file: &Path, settings: &Value) -> Contents {
    let below = reader.revision.top.as_ref().and_then(|top| file.parent()?.strip_prefix(top).ok());
    let name = below
        .map(|it| it.to_string_lossy().to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "-"));
    let name = name.filter(|it| !it.is_empty()).unwrap_or_else(|| "bundle".to_owned());
    let bundle = json!({"apiVersion": "fleet.cattle.io/v1alpha1", "kind": "Bundle", "metadata": {"name": name}, "spec": settings});
    let document = Document::parse(bundle.to_string()).expect("serde_json writes JSON");
    let origin = stand_in(&reader.revision.describe(file), &name).origin.clone();
    Contents { objects: vec![Applied::of(Manifest::implied(document, origin))], ..Contents::default() }
}

pub fn git_repo(tools: Tools<'_>, holder: &Arc<Manifest>) -> Contents {
    let (spec, reader) = (holder.json().get("spec"), tools.reader);
    let mut paths = Vec::from_iter(spec.get("paths").items().filter_map(Json::as_str));
    if paths.is_empty() {
        paths.push(".");
    }
    let bundles = |path: &str| {
        let address = spec.get("repo").as_str();
        let Some(folder) = tools.locate(holder, address, fixed_folder(path)) else {
            return elsewhere(holder, address, path);
        };
        let files = directory::files(reader, &folder, &["yaml", "yml", "json"], |_| true);
        let rest = path[fixed_folder(path).len()..].trim_matches('/');
        let glob = GlobBuilder::new(rest).literal_separator(true).build().ok().map(|it| it.compile_matcher());
        let is_named = |it: &&Path| {
            it.strip_prefix(&folder).is_ok_and(|below| {
                below.iter().count() == Path::new(rest).iter().count()
                    && glob.as_ref().is_some_and(|glob| glob.is_match(below))
            })
        };
        let (mut contents, mut folders) = (Contents::default(), BTreeMap::new());
        for (file, top) in
            files.iter().filter_map(|file| Some((file, file.ancestors().skip(1).find(is_named)?)))
        {
            let bundle = bundle_in(reader, file);
            *folders.entry(top).or_default() |= bundle.is_some() && file.parent() == Some(top);
            bundle.into_iter().for_each(|bundle| contents.add(bundle));
        }
        // A folder that a path names is a Bundle even without a `fleet.yaml`.
        for (folder, _) in folders.into_iter().filter(|(_, has_own): &(_, bool)| !has_own) {
            contents.add(bundle_of(reader, &folder.join(FILE_NAMES[0]), &Value::Null));
        }
        contents
    };
    let mut contents: Contents = paths.into_iter().map(bundles).collect();
    add_git_revision(spec.get("revision").as_str().unwrap_or(spec.text_at("branch")), &mut contents);
    contents
}

pub fn bundle(tools: Tools<'_>, holder: &Arc<Manifest>, neighbours: Neighbours<'_>) -> Contents {
    let (spec, reader, file) = (holder.json().get("spec"), tools.reader, tools.file_of(holder));
    let folder = file.path.parent().unwrap_or(&file.path);
    let namespace = spec.get("namespace").as_str().unwrap_or(spec.text_at("defaultNamespace"));
    let kustomization = reader.revision.resolve(&folder.join(spec.text_at("kustomize.dir"))).ok();
    let mut contents = if let Some(chart) = chart_of(reader, spec.get("helm"), folder) {
        let (helm, mut values, mut contents) = (spec.get("helm"), Values::default(), Contents::default());
        values.add(helm.get("values"));
        for name in helm.get("valuesFiles").items().filter_map(Json::as_str) {
            tools.add_values_file(
                &mut values,
                reader.revision.file_at(&folder.join(name)).as_deref(),
                name,
                &mut contents,
            );
        }
        for (key, reference) in helm.get("valuesFrom").items().flat_map(Json::members) {
            let kind = if key == "secretKeyRef" { "Secret" } else { "ConfigMap" };
            let key = reference.get("key").as_str().unwrap_or("values.yaml");
            let namespace = reference.get("namespace").as_str().unwrap_or(namespace);
            neighbours.add_values(&mut values, [kind, namespace, reference.text_at("name"), key], "");
        }
        let name = helm.get("releaseName").as_str().unwrap_or(Name::of(holder.json()).name).to_owned();
        let namespace = if namespace.is_empty() { "default" } else { namespace }.to_owned();
        contents.add(
            Release { holder, chart, name, namespace, values, file: file.clone(), obstacle: None }
                .install(tools),
        );
        contents
    } else if let Some(folder) = kustomization.filter(|it| document::file_in(reader, it).is_some()) {
        Build { folder, namespace: namespace.to_owned(), ..Build::default() }.run(tools)
    } else {
        let mut contents = directory::read(reader, &own_files(reader, folder));
        contents.default_to_namespace(namespace);
        contents
    };
    let changes_objects =
        |it: Json<'_>| ["helm", "kustomize", "yaml", "namespace"].iter().any(|key| it.get(key).exists());
    if spec.get("targetCustomizations").items().any(changes_objects) {
        let obstacle = Obstacle::new(
            "its Bundle has settings that depend on the target cluster",
            "Check by hand what they change.",
        );
        contents.add_unseen(&Unseen::new(spec.get("targetCustomizations").source(), &obstacle));
        let files: HashSet<_> = contents.objects.iter().filter_map(|it| it.manifest.file()).collect();
        contents.patches.extend(files.into_iter().map(Patch::of_everything_in));
    }
    contents
}

fn chart_of(reader: &Reader, helm: Json<'_>, folder: &Path) -> Option<Chart> {
    let [chart, repository, version] = ["chart", "repo", "version"].map(|key| helm.text_at(key));
    if chart.is_empty() && !repository.is_empty() || chart.contains("://") {
        return Some(Chart::Remote(Remote::at(if chart.is_empty() { repository } else { chart }, version)));
    }
    let local = if repository.is_empty() { reader.revision.resolve(&folder.join(chart)).ok() } else { None };
    match local {
        Some(folder) if chart.is_empty() && reader.revision.file_at(&folder.join("Chart.yaml")).is_none() => {
            None
        }
        Some(path) => Some(Chart::Local(path)),
        None => {
            let [name, version, repository] = [chart, version, repository].map(str::to_owned);
            Some(Chart::Remote(Remote { name, version, repository }))
        }
    }
}

/// A folder with a `fleet.yaml` of its own is another Bundle, and `overlays` holds the patches for some targets.
fn own_files(reader: &Reader, folder: &Path) -> Vec<PathBuf> {
    let mut files =
        directory::files(reader, folder, &["yaml", "yml", "json"], |file| !file.starts_with("overlays"));
    let bundles: HashSet<_> = files.extract_if(.., |file| bundle_in(reader, file).is_some()).collect();
    let others: HashSet<_> =
        bundles.iter().filter_map(|file| file.parent()).filter(|it| *it != folder).collect();
    files.retain(|file| !file.ancestors().any(|it| others.contains(it)));
    files
}
