//! Gathers the files of a chart, and of those subcharts that are available.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kit::text::shown;
use serde_json::{Map, Value};

use super::remote::{Found, split_archive_name};
use super::unread_values;
use crate::applied::contents::Contents;
use crate::applied::memo::fingerprint;
use crate::applied::obstacle::{Hides, Obstacle, RENDER_WITH};
use crate::applied::outline::{Outline, stand_in};
use crate::applied::package::{Dependency, Package, Remote, Subchart};
use crate::applied::reader::Reader;
use crate::applied::renderers::Renderers;
use crate::applied::resemblance::is_cluster_template;
use crate::applied::tools::Tools;
use crate::applied::values::merge;
use crate::input::limits::NESTING;

const FOLDER: &str = "chart";
const ARCHIVE: &str = "chart.tgz";
/// The most charts that are read for one chart, since shared subcharts multiply at each level.
const MAX_CHARTS: usize = 1_000;

struct Gatherer<'t> {
    tools: Tools<'t>,
    package: Package,
    /// The folders of the charts that are being read, from the outermost.
    folders: Vec<PathBuf>,
    charts_read: usize,
    /// Whether a template may read the chart's other files. A library's template reads those of the chart that uses it.
    reads_files: bool,
}

impl Package {
    pub fn of(tools: Tools<'_>, found: &Found<'_>) -> Self {
        let package = Self::default();
        let mut gatherer =
            Gatherer { tools, package, folders: Vec::new(), charts_read: 0, reads_files: false };
        match found {
            Found::Archive(bytes) => gatherer.add_archive(ARCHIVE.into(), bytes),
            Found::Folder(reader, folder) => {
                let chart = map_in(reader, folder, "Chart.yaml").unwrap_or_default();
                chart
                    .get("name")
                    .and_then(Value::as_str)
                    .unwrap_or_default()
                    .clone_into(&mut gatherer.package.name);
                gatherer.add_folder(reader, folder, Path::new(FOLDER), &Subchart::default());
            }
        }
        Self { fingerprint: fingerprint(&gatherer.package.files), ..gatherer.package }
    }

    /// Returns the path of the chart within the gathered files.
    pub fn path(&self) -> &'static str {
        if self.files.contains_key(Path::new(ARCHIVE)) { ARCHIVE } else { FOLDER }
    }
}

impl Gatherer<'_> {
    fn add_archive(&mut self, target: PathBuf, bytes: &Arc<[u8]>) {
        self.package.has_templates = true;
        self.reads_files = true;
        self.package.files.insert(target, Arc::clone(bytes));
    }

    /// `own` is empty for the outermost chart.
    fn add_folder(&mut self, reader: &Reader, folder: &Path, target: &Path, own: &Subchart) {
        self.charts_read += 1;
        if own.keys.len() > NESTING
            || self.charts_read > MAX_CHARTS
            || self.folders.iter().any(|it| it == folder)
        {
            return;
        }
        self.folders.push(folder.to_owned());
        self.add_defaults(map_in(reader, folder, "values.yaml").unwrap_or_default(), &own.keys);
        let files = files_of(reader, folder);
        let (needed, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| is_always_read(file));
        needed.into_iter().for_each(|file| self.add_file(reader, folder, file, target));

        let locked = ["Chart.lock", "requirements.lock"].iter().find_map(|it| map_in(reader, folder, it));
        let locked = Value::from(locked.unwrap_or_default());
        for list in ["Chart.yaml", "requirements.yaml"] {
            let Some(mut chart) = map_in(reader, folder, list) else { continue };
            let Some(dependencies) = chart.get_mut("dependencies").and_then(Value::as_array_mut) else {
                continue;
            };
            dependencies.retain_mut(|dependency| {
                let subchart = Subchart::of(dependency, &locked, own);
                let is_vendored = files.iter().any(|file| is_file_of_subchart(file, &subchart.remote.name));
                self.add_subchart(reader, (folder, target), subchart, is_vendored)
            });
            self.package.files.insert(target.join(list), Value::from(chart).to_string().into_bytes().into());
        }
        // A chart's folder often holds the values of each cluster too. A change to one cluster's values must not render
        // every cluster again.
        if self.reads_files {
            others.into_iter().for_each(|file| self.add_file(reader, folder, file, target));
        }
        self.folders.pop();
    }

    /// An outer chart's values override those of its subcharts.
    fn add_defaults(&mut self, defaults: Map<String, Value>, keys: &[String]) {
        let mut nested =
            keys.iter().rev().fold(defaults, |inner, key| Map::from_iter([(key.clone(), inner.into())]));
        merge(&mut nested, std::mem::take(&mut self.package.defaults));
        self.package.defaults = nested;
    }

    fn add_file(&mut self, reader: &Reader, folder: &Path, file: &Path, target: &Path) {
        let Some(source) = reader.revision.file_at(&folder.join(file)) else { return };
        let Ok(bytes) = reader.revision.read(&source) else { return };
        let (text, is_template) = (String::from_utf8_lossy(&bytes), file.iter().any(|it| it == "templates"));
        let (package, is_archive) = (&mut self.package, file.extension().is_some_and(|it| it == "tgz"));
        package.has_templates |= is_template || is_archive;
        package.has_cluster_template |= is_template && is_cluster_template(&text);
        self.reads_files |= is_archive || text.contains(".Files");
        if is_always_read(file) {
            package.sources.push(source);
        }
        package.files.insert(target.join(file), bytes.into());
    }

    /// Returns whether the subchart was available.
    fn add_subchart(
        &mut self,
        reader: &Reader,
        (folder, target): (&Path, &Path),
        subchart: Subchart,
        is_vendored: bool,
    ) -> bool {
        let Remote { name, repository, .. } = &subchart.remote;
        let in_folder = |path: &Path| {
            reader.revision.resolve(&folder.join(path)).ok().map(|it| Found::Folder(reader, it))
        };
        let (found, place) = match repository.strip_prefix("file://") {
            _ if is_vendored => (in_folder(&Path::new("charts").join(name)), name.clone()),
            // The name comes from a pull request, so it is kept out of the path.
            Some(path) => (in_folder(Path::new(path)), format!("{:x}", fingerprint(name))),
            None => (subchart.remote.find(self.tools), format!("{:x}", fingerprint(name))),
        };
        if let [key] = &subchart.keys[..] {
            let defaults = match &found {
                Some(Found::Folder(reader, folder)) => {
                    Some(map_in(reader, folder, "values.yaml").unwrap_or_default())
                }
                _ => None,
            };
            self.package.dependencies.push(Dependency { name: name.clone(), key: key.clone(), defaults });
        }
        let target = target.join("charts").join(place);
        match found {
            Some(Found::Folder(reader, folder)) => self.add_folder(reader, &folder, &target, &subchart),
            Some(Found::Archive(bytes)) => self.add_archive(target.with_extension("tgz"), &bytes),
            None if is_vendored => {}
            None => {
                self.package.missing.push(subchart);
                return false;
            }
        }
        true
    }
}

fn map_in(reader: &Reader, folder: &Path, file: &str) -> Option<Map<String, Value>> {
    reader.value(&reader.revision.file_at(&folder.join(file))?)?.as_object().cloned()
}

/// Lists the files of a chart by their paths in it. Helm follows links to folders.
fn files_of(reader: &Reader, folder: &Path) -> Vec<PathBuf> {
    let revision = &reader.revision;
    let (mut files, mut unread) = (Vec::new(), vec![(PathBuf::new(), folder.to_owned())]);
    let mut followed = HashSet::from([folder.to_owned()]);
    while let Some((start, real)) = unread.pop() {
        for file in revision.files_below(&real) {
            let Ok(path) = file.strip_prefix(&real).map(|it| start.join(it)) else { continue };
            let linked = revision.link_target(&file).and_then(|_| revision.resolve(&file).ok());
            match linked.filter(|it| revision.is_folder(it)) {
                Some(linked) => {
                    if followed.insert(linked.clone()) {
                        unread.push((path, linked));
                    }
                }
                None => files.push(path),
            }
        }
    }
    files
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

/// Outlines a chart that nothing in the repository installs. It is not rendered, since its defaults may be
/// placeholders.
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
        is_chart_source: true,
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
    contents.unread_values =
        unread_values::find(&package, &package.defaults, &stand_in(&file, &package.name));
    contents.files = package.sources;
    contents
}
