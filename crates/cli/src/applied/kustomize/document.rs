//! What a kustomization says of the files around it.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::applied::reader::Reader;
use crate::input::yaml;
use crate::sources::KUSTOMIZATION_FILES;

pub type Kustomization = Map<String, Value>;

pub const INCLUDES: [&str; 3] = ["resources", "bases", "components"];
pub const PLUGINS: [&str; 3] = ["generators", "transformers", "validators"];
pub const CHARTS: &str = "helmCharts";
/// These fields change no object.
pub const INERT: [&str; 5] = ["apiVersion", "kind", "metadata", "sortOptions", "helmGlobals"];

/// The other fields of a kustomization that name files.
pub const FILE_FIELDS: [&str; 14] = [
    "patches",
    "patches.path",
    "patchesStrategicMerge",
    "patchesJson6902.path",
    "replacements.path",
    "configurations",
    "crds",
    "openapi.path",
    "configMapGenerator.files",
    "configMapGenerator.envs",
    "configMapGenerator.env",
    "secretGenerator.files",
    "secretGenerator.envs",
    "secretGenerator.env",
];
/// The fields that name files in the configuration of one of Kustomize's own plugins.
pub const PLUGIN_FILE_FIELDS: [&str; 7] =
    ["path", "paths", "files", "envs", "env", "replacements.path", "targetFilePath"];

/// Finds the kustomization of a resolved folder.
pub fn file_in(reader: &Reader, folder: &Path) -> Option<PathBuf> {
    let mut files = KUSTOMIZATION_FILES.iter().filter_map(|name| reader.revision.file_at(&folder.join(name)));
    files.find(|file| is_kustomization(reader, file))
}

/// A Flux Kustomization may have the same file name. A file that is not YAML counts, and fails when it is built.
pub fn is_kustomization(reader: &Reader, file: &Path) -> bool {
    let value = reader.value(file).unwrap_or_default();
    value["apiVersion"].as_str().is_none_or(|it| it.starts_with("kustomize.config.k8s.io/"))
}

/// Kustomize reads keys in any case, so those that bulkhead rewrites get their usual spelling.
pub fn read(reader: &Reader, file: &Path) -> Option<Kustomization> {
    let members = match reader.value(file)? {
        Value::Object(members) => members,
        Value::Null => Map::new(),
        _ => return None,
    };
    let usual = |key: String| {
        let mut known = INCLUDES.iter().chain(&PLUGINS).chain(&[CHARTS]);
        known.find(|it| is_same_key(it, &key)).map_or(key, |it| (*it).to_owned())
    };
    Some(
        members.into_iter().filter(|(_, it)| !it.is_null()).map(|(key, value)| (usual(key), value)).collect(),
    )
}

fn is_same_key(one: &str, other: &str) -> bool {
    one.to_uppercase().to_lowercase() == other.to_uppercase().to_lowercase()
}

/// The texts at a path that passes through lists.
pub fn texts_at<'v>(members: &'v Kustomization, path: &str) -> Vec<&'v str> {
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    let values = members.iter().filter(|(it, _)| is_same_key(it, key)).map(|(_, value)| value);
    let items = values.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    match rest {
        "" => items.filter_map(Value::as_str).collect(),
        rest => items.filter_map(Value::as_object).flat_map(|item| texts_at(item, rest)).collect(),
    }
}

/// Returns the files that these fields name, including a generator's `key=file` but not inline patches.
pub fn files_named<'v>(members: &'v Kustomization, fields: &[&str]) -> Vec<&'v str> {
    let mut files = Vec::new();
    for field in fields {
        let texts = texts_at(members, field).into_iter().filter(|it| !it.is_empty());
        match *field {
            "patchesStrategicMerge" | "paths" => files.extend(texts.filter(|it| !is_written_out(it))),
            _ if field.ends_with("files") => {
                files.extend(texts.map(|it| it.split_once('=').map_or(it, |it| it.1)))
            }
            _ => files.extend(texts),
        }
    }
    files
}

/// Whether an entry is an inline object rather than the name of a file.
pub fn is_written_out(entry: &str) -> bool {
    yaml::documents(entry).iter().any(|it| it.root().get("kind").exists())
}

/// Adds a holder's settings, as Flux and Argo CD do before they build.
pub fn add_overlay(kustomization: &mut Kustomization, overlay: &Kustomization) {
    for (key, value) in overlay.clone() {
        match (kustomization.get_mut(&key), value) {
            (Some(Value::Array(own)), Value::Array(added)) => own.extend(added),
            (Some(Value::Object(own)), Value::Object(added)) => own.extend(added),
            (_, value) => _ = kustomization.insert(key, value),
        }
    }
}

/// Finds the file that configures a plugin. For a folder whose kustomization only lists such files, it returns those
/// and the kustomization.
pub fn plugin_files(reader: &Reader, path: &Path) -> Option<Vec<PathBuf>> {
    let path = reader.revision.resolve(path).ok()?;
    if !reader.revision.is_folder(&path) {
        return Some(vec![path]);
    }
    let own = file_in(reader, &path)?;
    let is_list =
        |it: &Kustomization| it.keys().all(|key| key == "resources" || INERT.contains(&key.as_str()));
    let kustomization = read(reader, &own).filter(is_list)?;
    let listed = texts_at(&kustomization, "resources").into_iter();
    listed.map(|name| reader.revision.file_at(&path.join(name))).chain([Some(own)]).collect()
}
