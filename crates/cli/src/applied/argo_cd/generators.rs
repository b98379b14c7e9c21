//! Runs an ApplicationSet's list, Git and matrix generators. Any other generator yields one Application whose
//! parameters are unknown.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use globset::GlobBuilder;
use kit::selector::meets;
use serde_json::{Map, Value, json};

use super::template::{Filler, Parameters};
use crate::applied::own_repository::{find, fixed_folder};
use crate::applied::tools::Tools;
use crate::applied::values::merge;
use crate::input::limits::BREADTH;
use crate::input::{Manifest, yaml};

pub struct Generators<'g> {
    pub tools: Tools<'g>,
    pub holder: &'g Manifest,
    pub is_go: bool,
    /// The files from which parameters were read.
    pub files: Vec<PathBuf>,
}

impl Generators<'_> {
    pub fn run(&mut self, generator: &Value) -> Vec<Parameters> {
        let (name, settings) = kind_of(generator);
        let known = match name {
            "list" => list(settings),
            "git" => self.git(settings),
            "matrix" => self.matrix(settings),
            _ => None,
        };
        let unknown =
            || vec![Parameters { unknown_generator: Some(name.to_owned()), ..Parameters::default() }];
        let mut all = known.unwrap_or_else(unknown);
        if settings["values"].is_object() {
            for parameters in &mut all {
                let mut values = settings["values"].clone();
                Filler::new(parameters, self.is_go).fill(&mut values);
                parameters.values.insert("values".to_owned(), values);
            }
        }
        all.retain(|parameters| is_selected(&generator["selector"], parameters));
        all
    }

    /// The second generator may use the parameters of the first.
    fn matrix(&mut self, settings: &Value) -> Option<Vec<Parameters>> {
        let [first, second] = settings["generators"].as_array()?.as_slice() else { return None };
        let mut all = Vec::new();
        for outer in self.run(first) {
            let mut second = second.clone();
            if let Some(settings) =
                second.as_object_mut().and_then(|it| it.values_mut().find(|it| it.is_object()))
            {
                // The second generator's `values` are filled in from its own parameters, so they are set aside here.
                let values = settings.get_mut("values").map(Value::take);
                Filler::new(&outer, self.is_go).fill(settings);
                values.into_iter().for_each(|values| settings["values"] = values);
            }
            for mut inner in self.run(&second) {
                merge(&mut inner.values, outer.values.clone());
                inner.unknown_generator = inner.unknown_generator.or(outer.unknown_generator.clone());
                inner.identity = [outer.identity.as_str(), &inner.identity].concat();
                all.push(inner);
            }
            if all.len() > BREADTH {
                return None;
            }
        }
        Some(all)
    }

    fn git(&mut self, settings: &Value) -> Option<Vec<Parameters>> {
        let (address, prefix) =
            (settings["repoURL"].as_str()?, settings["pathParamPrefix"].as_str().unwrap_or_default());
        let parameters = |path: &Path, is_file: bool, mut values: Map<String, Value>| {
            let described = Map::from_iter([("path".to_owned(), describe(path, is_file))]);
            values.extend(if prefix.is_empty() {
                described
            } else {
                Map::from_iter([(prefix.to_owned(), described.into())])
            });
            Parameters { values, unknown_generator: None, identity: path.to_string_lossy().into_owned() }
        };
        if let Some(patterns) = settings["directories"].as_array() {
            let folders = self.matches(address, patterns, true)?;
            return Some(folders.iter().map(|folder| parameters(folder, false, Map::new())).collect());
        }
        let mut all = Vec::new();
        for path in self.matches(address, settings["files"].as_array()?, false)? {
            let file = find(&self.tools.reader.revision, path.to_str()?)?;
            let entries = match self.tools.reader.value(&file)? {
                Value::Array(entries) => entries,
                entry => vec![entry],
            };
            all.extend(
                entries.iter().map(|it| parameters(&path, true, it.as_object().cloned().unwrap_or_default())),
            );
            // A file that holds objects is applied as well, and is not only an input.
            if self.tools.reader.manifests(&file).objects.is_empty() {
                self.files.push(file);
            }
        }
        Some(all)
    }

    /// Returns the paths that match, or `None` if the address is another repository's.
    fn matches(&self, address: &str, patterns: &[Value], of_folders: bool) -> Option<BTreeSet<PathBuf>> {
        let revision = &self.tools.reader.revision;
        let (top, mut found) = (revision.top.as_ref()?, [BTreeSet::new(), BTreeSet::new()]);
        for entry in patterns {
            let pattern = entry["path"]
                .as_str()
                .filter(|it| !it.contains("${"))?
                .trim_start_matches("./")
                .trim_end_matches('/');
            let start = match self.tools.locate(self.holder, Some(address), fixed_folder(pattern)) {
                Some(start) => start,
                None if self.tools.own.includes(address) => continue,
                None => return None,
            };
            // In Git's own patterns, which Argo CD uses for files, a star matches slashes too.
            let glob =
                GlobBuilder::new(pattern).literal_separator(of_folders).build().ok()?.compile_matcher();
            let files =
                if revision.is_folder(&start) { revision.files_below(&start) } else { [start].into() };
            let files = files.iter().filter_map(|file| file.strip_prefix(top).ok());
            let is_visible = |it: &&Path| {
                it.file_name().is_some() && !it.iter().any(|it| it.as_encoded_bytes().starts_with(b"."))
            };
            let paths: BTreeSet<_> = match of_folders {
                true => files.flat_map(|file| file.ancestors().skip(1)).filter(is_visible).collect(),
                false => files.collect(),
            };
            let matching = paths.into_iter().filter(|path| glob.is_match(path)).map(Path::to_owned);
            found[usize::from(entry["exclude"] == true)].extend(matching);
        }
        Some(&found[0] - &found[1])
    }
}

/// The name of a generator, and its settings.
pub fn kind_of(generator: &Value) -> (&str, &Value) {
    let mut members = generator.as_object().into_iter().flatten();
    members.find(|(key, _)| *key != "selector").map_or(("unnamed", &Value::Null), |(key, value)| (key, value))
}

fn list(settings: &Value) -> Option<Vec<Parameters>> {
    let mut elements = settings["elements"].as_array().cloned().unwrap_or_default();
    if let Some(text) = settings["elementsYaml"].as_str() {
        elements.extend(yaml::value(text)?.as_array()?.clone());
    }
    let parameters = |element: Value| {
        let identity = element.to_string();
        Some(Parameters { values: element.as_object()?.clone(), unknown_generator: None, identity })
    };
    elements.into_iter().map(parameters).collect()
}

fn describe(path: &Path, is_file: bool) -> Value {
    let name = |path: &Path| path.file_name().map_or(".".into(), |it| it.to_string_lossy().into_owned());
    let normalized = |name: String| {
        let name = name.to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric() && it != '.', "-");
        name.trim_matches(['-', '.']).to_owned()
    };
    let folder = if is_file {
        path.parent().filter(|it| it.file_name().is_some()).unwrap_or(Path::new("."))
    } else {
        path
    };
    let text = folder.to_string_lossy();
    let mut described = json!({
        "path": text, "basename": name(folder), "basenameNormalized": normalized(name(folder)),
        "segments": Vec::from_iter(text.split('/')),
    });
    if is_file {
        described["filename"] = name(path).into();
        described["filenameNormalized"] = normalized(name(path)).into();
    }
    described
}

/// Unknown parameters count as selected, since they may match.
fn is_selected(selector: &Value, parameters: &Parameters) -> bool {
    let holds = |key: &str, operator: &str, values: &[&str]| {
        let value = parameters.get(key);
        value.is_none() && parameters.unknown_generator.is_some()
            || meets(value.as_deref(), operator, values) != Some(false)
    };
    let mut labels = selector["matchLabels"].as_object().into_iter().flatten();
    let mut expressions = selector["matchExpressions"].as_array().into_iter().flatten();
    labels.all(|(key, value)| holds(key, "In", &[value.as_str().unwrap_or_default()]))
        && expressions.all(|it| {
            let values =
                Vec::from_iter(it["values"].as_array().into_iter().flatten().filter_map(Value::as_str));
            holds(
                it["key"].as_str().unwrap_or_default(),
                it["operator"].as_str().unwrap_or_default(),
                &values,
            )
        })
}
