//! Flux's Kustomization: a build of a folder, with patches and variables of its own.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::GitignoreBuilder;
use kit::json::{Document, Json};
use serde_json::{Value, json};

use super::substitution::Variables;
use crate::applied::contents::{Applied, Contents};
use crate::applied::directory;
use crate::applied::known::{Neighbours, is_encrypted};
use crate::applied::kustomize::Build;
use crate::applied::kustomize::document::{self, Kustomization};
use crate::applied::obstacle::{Obstacle, Unseen};
use crate::applied::own_repository::is_top;
use crate::applied::tools::{Tools, add_git_revision, elsewhere};
use crate::input::fields::value_of;
use crate::input::{Manifest, Name};
use crate::sources::is_kustomization;

const NO_SUBSTITUTION: &str = "kustomize.toolkit.fluxcd.io/substitute";

pub fn kustomization(tools: Tools<'_>, holder: &Arc<Manifest>, neighbours: Neighbours<'_>) -> Contents {
    let spec = holder.json().get("spec");
    let (path, source) =
        (spec.text_at("path"), neighbours.follow(spec.get("sourceRef")).unwrap_or(Json::MISSING));
    let is_from_git = spec.text_at("sourceRef.kind") == "GitRepository";
    let address = source.at("spec.url").as_str();
    // Assume that an OCI or bucket source is built from this repository only if `spec.path` is one of the repository's
    // subfolders.
    let located = tools.locate(holder, if is_from_git { address } else { None }, path);
    let folder = if is_from_git || !is_top(path) { located } else { None };
    let Some(folder) = folder.filter(|it| tools.reader.revision.is_folder(it)) else {
        let mut contents = elsewhere(holder, address, path);
        contents.outlines.iter_mut().for_each(|outline| outline.add_input(source.at("spec.ref").source()));
        return contents;
    };
    let resources = match document::file_in(tools.reader, &folder) {
        Some(_) => Vec::new(),
        None => resources_below(tools, &folder, source.text_at("spec.ignore")),
    };
    let overlay = overlay_of(tools, spec, &folder);
    let holder_name = Name::of(holder.json()).to_string();
    let mut contents =
        Build { folder, resources, overlay, holder: holder_name, namespace: String::new() }.run(tools);
    substitute(spec.get("postBuild"), neighbours, &mut contents);
    add_common_metadata(spec.get("commonMetadata"), &mut contents);
    let reference =
        ["commit", "name", "semver", "tag", "branch"].map(|key| source.at("spec.ref").text_at(key));
    add_git_revision(
        reference.into_iter().find(|it| is_from_git && !it.is_empty()).unwrap_or_default(),
        &mut contents,
    );
    contents
}

/// The Flux Operator's FluxInstance makes the Kustomization that `flux bootstrap` would have written.
pub fn instance(holder: &Arc<Manifest>) -> Contents {
    let (sync, namespace) = (holder.json().at("spec.sync"), Name::of(holder.json()).namespace);
    if !sync.exists() {
        return Contents::default();
    }
    let name = sync.get("name").as_str().unwrap_or(namespace);
    let kustomization = json!({
        "apiVersion": "kustomize.toolkit.fluxcd.io/v1",
        "kind": "Kustomization",
        "metadata": {"name": name, "namespace": namespace},
        "spec": {"path": sync.text_at("path"), "prune": true, "sourceRef": {"kind": sync.text_at("kind"), "name": name}},
    });
    let document = Document::parse(kustomization.to_string()).ok();
    let objects = document.map(|it| Applied::of(Manifest::implied(it, holder.origin.clone())));
    Contents { objects: Vec::from_iter(objects), ..Contents::default() }
}

/// Whether `substituteFrom` names an object that has not yet been found under the same top-level folder or holder.
pub fn lacks_variables(neighbours: Neighbours<'_>) -> bool {
    let mut references = neighbours.holder.json().at("spec.postBuild.substituteFrom").items();
    references.any(|it| neighbours.applied(it.text_at("kind"), "", it.text_at("name")).is_none())
}

/// If a folder has no kustomization, Flux applies every YAML file below it. A subfolder that has a kustomization is
/// built as a unit.
fn resources_below(tools: Tools<'_>, folder: &Path, ignored: &str) -> Vec<PathBuf> {
    let (reader, top) = (tools.reader, tools.reader.revision.top.as_deref().unwrap_or(folder));
    let own_rules = reader.revision.file_at(&top.join(".sourceignore")).and_then(|file| reader.text(&file));
    let mut rules = GitignoreBuilder::new(top);
    for line in own_rules.iter().flat_map(|text| text.lines()).chain(ignored.lines()) {
        _ = rules.add_line(None, line);
    }
    let rules = if folder.starts_with(top) { rules.build().ok() } else { None };
    let is_kept = |file: &Path| {
        rules.as_ref().is_none_or(|it| !it.matched_path_or_any_parents(folder.join(file), false).is_ignore())
    };
    let files = directory::files(reader, folder, &["yaml", "yml"], is_kept);
    let kustomizations =
        files.iter().filter(|it| is_kustomization(it) && document::is_kustomization(reader, it));
    let folders: HashSet<_> = kustomizations.filter_map(|file| file.parent()).collect();
    let outermost =
        |file: &PathBuf| file.ancestors().filter(|it| folders.contains(it)).last().unwrap_or(file).to_owned();
    let has_objects =
        |path: &PathBuf| folders.contains(path.as_path()) || !reader.manifests(path).files.is_empty();
    BTreeSet::from_iter(files.iter().map(outermost)).into_iter().filter(has_objects).collect()
}

fn overlay_of(tools: Tools<'_>, spec: Json<'_>, folder: &Path) -> Kustomization {
    let same = ["namePrefix", "nameSuffix", "patches", "images", "components"]
        .map(|key| (key, value_of(spec.get(key))));
    let mut overlay: Kustomization =
        (same.into_iter().chain([("namespace", value_of(spec.get("targetNamespace")))]))
            .filter(|(_, value)| !value.is_null() && *value != "" && *value != json!([]))
            .map(|(key, value)| (key.to_owned(), value))
            .collect();
    let merges = spec.get("patchesStrategicMerge").items().map(|patch| json!({"patch": patch.source()}));
    let operation =
        |it: Json<'_>| json!({"patch": it.get("patch").source(), "target": value_of(it.get("target"))});
    let older = Vec::from_iter(merges.chain(spec.get("patchesJson6902").items().map(operation)));
    if !older.is_empty() {
        document::add_overlay(
            &mut overlay,
            &Kustomization::from_iter([("patches".to_owned(), older.into())]),
        );
    }
    if let Some(Value::Array(components)) = overlay.get_mut("components")
        && spec.get("ignoreMissingComponents").as_bool() == Some(true)
    {
        components.retain(|it| {
            it.as_str().is_some_and(|it| tools.reader.revision.resolve(&folder.join(it)).is_ok())
        });
    }
    overlay
}

fn substitute(settings: Json<'_>, neighbours: Neighbours<'_>, contents: &mut Contents) {
    let mut variables = Variables::default();
    let mut set = |name: String, value: String| {
        variables.encrypted.remove(&name);
        let values = if is_encrypted(&value) { &mut variables.encrypted } else { &mut variables.known };
        values.insert(name, value.replace('\n', ""));
    };
    let mut may_have_more = false;
    for reference in settings.get("substituteFrom").items() {
        let data = neighbours.data(reference.text_at("kind"), "", reference.text_at("name"));
        may_have_more |= data.is_none();
        for (name, value) in data.into_iter().flatten() {
            if reference.text_at("kind") == "Secret" {
                contents.secrets.push(value.replace('\n', ""));
            }
            set(name, value);
        }
    }
    for (name, value) in settings.get("substitute").members() {
        set(name.to_owned(), value.as_str().unwrap_or(value.source()).to_owned());
    }
    variables.may_have_more = may_have_more;
    if variables.known.is_empty() && variables.encrypted.is_empty() {
        return;
    }
    let obstacle = Obstacle::new(
        "it takes a variable from an encrypted Secret",
        "Check the fields that use the variable yourself.",
    );
    for object in &mut contents.objects {
        let manifest = object.manifest.json();
        let is_off =
            |map| manifest.get("metadata").get(map).get(NO_SUBSTITUTION).as_str() == Some("disabled");
        if manifest.source().contains('$') && !is_off("labels") && !is_off("annotations") {
            let mut unread = BTreeSet::new();
            object.edit(|value| variables.fill(value, &mut unread));
            if !unread.is_empty() {
                Unseen::new(unread, &obstacle).add_to(&mut object.unseen);
            }
        }
    }
}

fn add_common_metadata(common: Json<'_>, contents: &mut Contents) {
    for (map, members) in common.members().filter(|(_, it)| it.members().next().is_some()) {
        for object in &mut contents.objects {
            object.edit(|value| {
                let mut all = value["metadata"][map].as_object().cloned().unwrap_or_default();
                all.extend(members.members().map(|(key, value)| (key.to_owned(), value_of(value))));
                value["metadata"][map] = all.into();
            });
        }
    }
}
