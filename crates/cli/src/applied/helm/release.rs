//! One release: a chart with its name, its namespace and its values.

use std::path::PathBuf;
use std::sync::Arc;

use kit::text::shown;
use serde_json::Value;

use super::remote::Found;
use super::unread_values;
use crate::applied::contents::{Contents, Sort, Trouble};
use crate::applied::obstacle::{Gap, Obstacle, PULL_OR_FETCH};
use crate::applied::outline::Outline;
use crate::applied::own_repository::is_top;
use crate::applied::package::{Package, Remote};
use crate::applied::patch::Patch;
use crate::applied::renderers::Failure;
use crate::applied::tools::Tools;
use crate::applied::values::{Values, merge};
use crate::input::Manifest;
use crate::input::problem::Problem;
use crate::sources::File;

pub enum Chart {
    /// A folder or an archive of the revision.
    Local(PathBuf),
    Remote(Remote),
}

impl Chart {
    /// Finds the chart at a path of a Git repository. A chart in another repository is named after its folder.
    pub fn at(
        tools: Tools<'_>,
        holder: &Manifest,
        address: Option<&str>,
        path: &str,
        revision: &str,
    ) -> Self {
        let is_chart = |it: &PathBuf| {
            let revision = &tools.reader.revision;
            !revision.is_folder(it) || revision.file_at(&it.join("Chart.yaml")).is_some()
        };
        tools.locate(holder, address, path).filter(is_chart).map(Self::Local).unwrap_or_else(|| {
            let named =
                if is_top(path) { address.unwrap_or_default().trim_end_matches(".git") } else { path };
            Self::Remote(Remote { repository: String::new(), ..Remote::at(named, revision) })
        })
    }
}

pub struct Release<'r> {
    pub holder: &'r Arc<Manifest>,
    pub chart: Chart,
    pub name: String,
    pub namespace: String,
    pub values: Values,
    /// The file at which findings in the rendered objects point.
    pub file: File,
    /// This says why the release cannot be rendered even if its chart is available.
    pub obstacle: Option<Arc<Obstacle>>,
}

impl Release<'_> {
    pub fn install(self, tools: Tools<'_>) -> Contents {
        let mut contents = match self.package(tools) {
            Ok(package) => self.with_package(tools, &package),
            Err(remote) => self.without_chart(&remote, &self.values.known.clone().into(), tools),
        };
        let Values { unseen, gaps, secrets, .. } = self.values;
        if let Some(unseen) = &unseen {
            contents.add_unseen(unseen);
            contents.patches.push(Patch::of_everything_in(&self.file.name));
        }
        contents.gaps.extend(gaps);
        contents.secrets.extend(secrets);
        contents
    }

    fn package(&self, tools: Tools<'_>) -> Result<Arc<Package>, Remote> {
        let revision = &tools.reader.revision;
        let found = match &self.chart {
            Chart::Local(folder) if revision.is_folder(folder) => Found::Folder(tools.reader, folder.clone()),
            Chart::Local(archive) => Found::Archive(revision.read(archive).unwrap_or_default().into()),
            Chart::Remote(remote) => remote.find(tools).ok_or_else(|| remote.clone())?,
        };
        Ok(match &found {
            Found::Folder(reader, folder) => {
                reader.packages.get(folder.clone(), || Arc::new(Package::of(tools, &found)))
            }
            Found::Archive(_) => Arc::new(Package::of(tools, &found)),
        })
    }

    fn with_package(&self, tools: Tools<'_>, package: &Package) -> Contents {
        let mut values = package.defaults.clone();
        merge(&mut values, self.values.known.clone());
        let unread_values = match self.chart {
            Chart::Local(_) => unread_values::find(package, &values, self.holder),
            Chart::Remote(_) => Vec::new(),
        };
        let values = Value::from(values);
        let name = if let Chart::Remote(remote) = &self.chart { &remote.name } else { &package.name };
        let mut contents = Contents { files: package.sources.clone(), unread_values, ..Contents::default() };
        for subchart in &package.missing {
            if let Some(values) = subchart.values_in(&values) {
                let mut opaque = self.without_chart(&subchart.remote, &values, tools);
                opaque.outlines.iter_mut().for_each(|outline| outline.is_of_subchart = true);
                contents.add(opaque);
            }
        }
        if !package.has_templates {
            return contents;
        }
        let given = Value::from(self.values.known.clone()).to_string();
        let render = || {
            let arguments = [&self.name, &self.namespace, &given].map(String::as_str);
            tools.renderers.helm((package.fingerprint, &package.files), package.path(), arguments)
        };
        let obstacle = match self.obstacle.clone().ok_or_else(render) {
            Err(Ok(text)) => {
                let mut rendered = tools.reader.built(&self.file, text.to_string(), &self.namespace);
                rendered.default_to_namespace(&self.namespace);
                contents.add(rendered);
                return contents;
            }
            Ok(obstacle) => obstacle,
            Err(Err(Failure::NotInstalled)) => {
                Obstacle::new("helm is not on PATH", "Install Helm 3.16 or later to let bulkhead see it.")
            }
            Err(Err(Failure::Failed(_))) => self.failure(name, package, &mut contents),
        };
        let outline = self.outline(package.fingerprint, &obstacle).with_values(name, &values);
        contents.outlines.push(outline.resembling(package.has_cluster_template));
        contents.gaps.push(Gap::new("not rendered", &obstacle));
        contents
    }

    /// Helm's own error is never shown, because it may quote a value.
    fn failure(&self, chart: &str, package: &Package, contents: &mut Contents) -> Arc<Obstacle> {
        if let Some(subchart) = package.missing.first() {
            return Obstacle::new(
                format!("the chart {} is remote", shown(&subchart.remote.name)),
                PULL_OR_FETCH,
            );
        }
        let cause =
            format!("Helm cannot render the chart {} for the release {}", shown(chart), shown(&self.name));
        if self.values.unseen.is_none() {
            let message = format!("{cause}. Its error may quote a value, so run `helm template` to see it");
            contents.troubles.push(Trouble {
                problem: Problem::in_file(&self.file.name, None, message),
                sort: Sort::Helm,
            });
        }
        Obstacle::new(cause, "Run `helm template` with the same values to see why.")
    }

    fn without_chart(&self, remote: &Remote, values: &Value, tools: Tools<'_>) -> Contents {
        let name = shown(&remote.name);
        let obstacle = match tools.renderers.fetches {
            true => Obstacle::new(
                format!("the chart {name} could not be downloaded"),
                "Run `helm pull` to see why.",
            ),
            false => Obstacle::new(format!("the chart {name} is remote"), PULL_OR_FETCH),
        };
        // The address of a repository may change with no change to the chart.
        let outline =
            self.outline((&remote.name, &remote.version), &obstacle).with_values(&remote.name, values);
        Contents {
            gaps: vec![Gap::new(&remote.name, &obstacle)],
            outlines: vec![outline],
            ..Contents::default()
        }
    }

    fn outline(&self, chart: impl std::hash::Hash, obstacle: &Arc<Obstacle>) -> Outline {
        let (namespace, name) = (self.namespace.clone(), self.name.clone());
        Outline { namespace, name, ..Outline::of_holder(self.holder, chart, obstacle) }
    }
}
