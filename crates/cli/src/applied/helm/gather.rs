//! Gathers the files of a chart, with those of its subcharts that can be had.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use kit::text::shown;
use serde_json::{Map, Value};

use super::remote::{Found, split_archive_name};
use crate::applied::contents::Contents;
use crate::applied::memo::fingerprint;
use crate::applied::obstacle::{Hides, Obstacle, RENDER_WITH};
use crate::applied::outline::Outline;
use crate::applied::package::{Package, Remote, Subchart};
use crate::applied::reader::Reader;
use crate::applied::renderers::Renderers;
use crate::applied::resemblance::is_cluster_template;
use crate::applied::tools::Tools;
use crate::applied::values::merge;
use crate::input::limits::{BREADTH, NESTING};

const FOLDER: &str = "chart";
const ARCHIVE: &str = "chart.tgz";

impl Package {
    pub fn of(tools: Tools<'_>, found: &Found<'_>) -> Self {
        let mut package = Self::default();
        match found {
            Found::Archive(bytes) => package.add_archive(ARCHIVE.into(), bytes),
            Found::Folder(reader, folder) => {
                let read = |file| reader.value(&reader.revision.file_at(&folder.join(file))?);
                package.name = read("Chart.yaml")
                    .and_then(|it| Some(it["name"].as_str()?.to_owned()))
                    .unwrap_or_default();
                package.defaults =
                    read("values.yaml").and_then(|it| it.as_object().cloned()).unwrap_or_default();
                package.add_folder(tools, reader, folder, Path::new(FOLDER), &[]);
            }
        }
        package.fingerprint = fingerprint(&package.files);
        package
    }

    /// The path of the chart among its files.
    pub fn path(&self) -> &'static str {
        if self.files.contains_key(Path::new(ARCHIVE)) { ARCHIVE } else { FOLDER }
    }

    fn add_archive(&mut self, target: PathBuf, bytes: &Arc<[u8]>) {
        self.has_templates = true;
        self.files.insert(target, Arc::clone(bytes));
    }

    fn add_folder(
        &mut self,
        tools: Tools<'_>,
        reader: &Reader,
        folder: &Path,
        target: &Path,
        keys: &[String],
    ) {
        self.charts_read += 1;
        if keys.len() > NESTING || self.charts_read > BREADTH {
            return;
        }
        let all = reader.revision.files_below(folder);
        let below = Vec::from_iter(all.iter().filter_map(|file| file.strip_prefix(folder).ok()));
        let (needed, others): (Vec<&Path>, _) = below.iter().partition(|file| is_always_read(file));
        // A chart's folder often holds the values of each cluster too. A change to one must not render them all again.
        let reads_files =
            needed.iter().fold(false, |reads, file| self.add_file(reader, folder, file, target) | reads);
        for file in others.into_iter().filter(|_| reads_files) {
            self.add_file(reader, folder, file, target);
        }

        let read =
            |file| reader.value(&reader.revision.file_at(&folder.join(file))?).filter(Value::is_object);
        let locked = read("Chart.lock").or_else(|| read("requirements.lock")).unwrap_or_default();
        for list in ["Chart.yaml", "requirements.yaml"] {
            let Some(mut chart) = read(list) else { continue };
            let Some(dependencies) = chart.get_mut("dependencies").and_then(Value::as_array_mut) else {
                continue;
            };
            dependencies.retain_mut(|dependency| {
                let subchart = Subchart::of(dependency, &locked, keys);
                let is_vendored = below.iter().any(|file| is_file_of_subchart(file, &subchart.remote.name));
                is_vendored || self.add_subchart(tools, reader, (folder, target), subchart)
            });
            self.files.insert(target.join(list), chart.to_string().into_bytes().into());
        }
    }

    /// Says whether the file is a template that reads other files of its chart.
    fn add_file(&mut self, reader: &Reader, folder: &Path, file: &Path, target: &Path) -> bool {
        let Some(source) = reader.revision.file_at(&folder.join(file)) else { return false };
        let Ok(bytes) = reader.revision.read(&source) else { return false };
        let (text, is_template) = (String::from_utf8_lossy(&bytes), file.iter().any(|it| it == "templates"));
        self.has_templates |= is_template || file.extension().is_some_and(|it| it == "tgz");
        self.has_cluster_template |= is_template && is_cluster_template(&text);
        let reads_files = text.contains(".Files");
        self.sources.extend(is_always_read(file).then_some(source));
        self.files.insert(target.join(file), bytes.into());
        reads_files
    }

    /// Says whether the subchart could be had.
    fn add_subchart(
        &mut self,
        tools: Tools<'_>,
        reader: &Reader,
        (folder, target): (&Path, &Path),
        subchart: Subchart,
    ) -> bool {
        let found = match subchart.remote.repository.strip_prefix("file://") {
            Some(path) => {
                reader.revision.resolve(&folder.join(path)).ok().map(|it| Found::Folder(reader, it))
            }
            None => subchart.remote.find(tools),
        };
        // The name comes from a pull request, so it is kept out of the path.
        let target = target.join(format!("charts/{:x}", fingerprint(&subchart.remote.name)));
        match found {
            Some(Found::Folder(reader, folder)) => {
                self.add_folder(tools, reader, &folder, &target, &subchart.keys)
            }
            Some(Found::Archive(bytes)) => self.add_archive(target.with_extension("tgz"), &bytes),
            None => {
                self.missing.push(subchart);
                return false;
            }
        }
        true
    }
}

impl Subchart {
    fn of(dependency: &Value, locked: &Value, parent_keys: &[String]) -> Self {
        let text = |value: &Value, key: &str| value[key].as_str().unwrap_or_default().to_owned();
        let mut locks = locked["dependencies"].as_array().into_iter().flatten();
        let lock = locks.find(|it| it["name"] == dependency["name"]);
        let asked = text(dependency, "version");
        let is_exact = semver::Version::parse(asked.trim_start_matches('v')).is_ok();
        let version = lock.filter(|_| !is_exact).map_or(asked, |lock| text(lock, "version"));
        let (name, repository) = (text(dependency, "name"), text(dependency, "repository"));
        let key = dependency["alias"].as_str().unwrap_or(&name).to_owned();
        let pointer = |path: &str| {
            parent_keys.iter().map(String::as_str).chain(path.split('.')).flat_map(|key| ["/", key]).collect()
        };
        Self {
            remote: Remote { name, version, repository },
            keys: parent_keys.iter().cloned().chain([key]).collect(),
            condition: dependency["condition"].as_str().map(pointer),
        }
    }

    /// Its values among those of the outermost chart. The answer is `None` if they turn it off.
    pub fn values_in(&self, values: &Value) -> Option<Value> {
        let is_off =
            self.condition.as_ref().is_some_and(|it| values.pointer(it) == Some(&Value::Bool(false)));
        let mut own = self
            .keys
            .iter()
            .fold(values, |values, key| &values[key])
            .as_object()
            .cloned()
            .unwrap_or_default();
        if let Some(global) = values.get("global").filter(|it| it.is_object()) {
            merge(&mut own, Map::from_iter([("global".to_owned(), global.clone())]));
        }
        (!is_off).then_some(own.into())
    }
}

fn is_always_read(file: &Path) -> bool {
    const NAMES: [&str; 6] =
        ["Chart.yaml", "values.yaml", "requirements.yaml", ".helmignore", "templates", "charts"];
    NAMES.iter().any(|name| file.starts_with(name))
}

fn is_file_of_subchart(file: &Path, name: &str) -> bool {
    let entry = file.strip_prefix("charts").ok().and_then(|it| it.iter().next()?.to_str());
    entry.is_some_and(|entry| {
        entry == name
            || entry.strip_suffix(".tgz").and_then(split_archive_name).is_some_and(|it| it.0 == name)
    })
}

/// Outlines a chart that nothing in the repository installs. Its default values may be stand-ins, so it is not rendered.
pub fn unused_chart(tools: Tools<'_>, chart_file: &Path) -> Contents {
    let (reader, folder) = (tools.reader, chart_file.parent().unwrap_or(chart_file));
    let tools = Tools { pulled: None, renderers: &Renderers::default(), ..tools };
    let package = Package::of(tools, &Found::Folder(reader, folder.to_owned()));
    let file = reader.revision.describe(chart_file);
    let obstacle = Obstacle::new(
        format!(
            "no HelmRelease or Application in the repository installs the chart {}",
            shown(&package.name)
        ),
        RENDER_WITH,
    );
    let values = Value::from(package.defaults.clone());
    let own = package.has_cluster_template.then(|| Outline {
        chart: package.name.clone(),
        ..Outline::of_file(&file, package.fingerprint, &obstacle).resembling(true)
    });
    let of_subcharts = package.missing.iter().filter_map(|subchart| {
        let outline =
            Outline { is_of_subchart: true, ..Outline::of_file(&file, &subchart.remote, &obstacle) };
        Some(outline.with_values(&subchart.remote.name, &subchart.values_in(&values)?).in_doubt())
    });
    let templates = package.sources.iter().filter(|it| it.iter().any(|part| part == "templates"));
    let mut contents: Contents = templates.map(|file| Contents::clone(&reader.manifests(file))).collect();
    contents.gaps.retain(|gap| !matches!(gap.hides, Hides::Anything));
    contents
        .skipped
        .retain(|it| it.file.path().is_some_and(|it| it.ends_with(".yaml") || it.ends_with(".yml")));
    contents.troubles.clear();
    contents.outlines = own.into_iter().chain(of_subcharts).collect();
    contents.files = package.sources;
    contents
}
