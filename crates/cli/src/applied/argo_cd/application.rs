//! Argo CD's Application: folders, kustomizations and charts, from one source or several.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::Glob;
use kit::json::Json;
use serde_json::{Value, json};

use crate::applied::contents::Contents;
use crate::applied::directory;
use crate::applied::helm::{Chart, Release};
use crate::applied::kustomize::Build;
use crate::applied::kustomize::document::{self, Kustomization};
use crate::applied::obstacle::{Gap, Obstacle, RENDER_WITH};
use crate::applied::outline::Outline;
use crate::applied::own_repository::{find, fixed_folder};
use crate::applied::package::Remote;
use crate::applied::resemblance::is_cluster_template;
use crate::applied::tools::{Tools, add_git_revision, elsewhere};
use crate::applied::values::Values;
use crate::input::fields::value_of;
use crate::input::{Manifest, Name};

/// An Application has this annotation if its ApplicationSet's parameters are not all known. It holds the cause.
pub const GUESSED: &str = "bulkhead/guessed";

struct Application<'a> {
    tools: Tools<'a>,
    holder: &'a Arc<Manifest>,
    sources: Vec<Json<'a>>,
    namespace: &'a str,
    obstacle: Option<Arc<Obstacle>>,
}

pub fn application(tools: Tools<'_>, holder: &Arc<Manifest>) -> Contents {
    let spec = holder.json().get("spec");
    let mut sources = Vec::from_iter(spec.get("sources").items());
    if sources.is_empty() {
        sources.push(spec.get("source"));
    }
    let cause = if holder.is_implied() {
        holder.json().at("metadata.annotations").get(GUESSED).as_str()
    } else {
        None
    };
    let obstacle = cause.map(|cause| Obstacle::new(cause, RENDER_WITH));
    let application =
        Application { tools, holder, sources, namespace: spec.text_at("destination.namespace"), obstacle };
    let is_applied = |source: &&Json<'_>| {
        source.get("chart").exists() || !source.text_at("path").is_empty() || !source.get("ref").exists()
    };
    let mut contents: Contents =
        application.sources.iter().filter(is_applied).map(|it| application.source(*it)).collect();
    if cause.is_some() {
        contents.outlines = contents.outlines.into_iter().map(Outline::in_doubt).collect();
    }
    contents
}

impl Application<'_> {
    fn source(&self, source: Json<'_>) -> Contents {
        let [address, path, revision] = ["repoURL", "path", "targetRevision"].map(|key| source.text_at(key));
        if let Some(name) = source.get("chart").as_str().filter(|it| !it.is_empty()) {
            let [name, version, repository] = [name, revision, address].map(str::to_owned);
            return self.chart(source, Chart::Remote(Remote { name, version, repository }));
        }
        if address.starts_with("oci://") {
            return self.chart(source, Chart::Remote(Remote::at(address, revision)));
        }
        let reader = self.tools.reader;
        let Some(folder) =
            self.tools.locate(self.holder, Some(address), path).filter(|it| reader.revision.is_folder(it))
        else {
            let mut contents = match source.get("helm").exists() {
                true => self.chart(source, Chart::at(self.tools, self.holder, Some(address), path, revision)),
                false => elsewhere(self.holder, Some(address), path),
            };
            if fixed_folder(path) != path {
                contents.unfollowed.extend(find(&reader.revision, fixed_folder(path)));
            }
            return contents;
        };
        let is_typed = |key| source.get(key).members().next().is_some();
        let mut contents = if source.get("plugin").exists() {
            self.plugin(source, folder)
        } else if is_typed("directory") && !is_typed("helm") && !is_typed("kustomize") {
            self.directory(source.get("directory"), &folder)
        } else if !is_typed("kustomize") && reader.revision.file_at(&folder.join("Chart.yaml")).is_some() {
            self.chart(source, Chart::Local(folder))
        } else if document::file_in(reader, &folder).is_some() {
            let (overlay, holder) =
                (overlay_of(source.get("kustomize")), Name::of(self.holder.json()).to_string());
            Build { folder, overlay, holder, namespace: self.namespace.to_owned(), ..Build::default() }
                .run(self.tools)
        } else {
            self.directory(Json::MISSING, &folder)
        };
        add_git_revision(revision, &mut contents);
        contents
    }

    fn directory(&self, settings: Json<'_>, folder: &Path) -> Contents {
        let glob = |key| {
            Glob::new(settings.get(key).as_str().filter(|it| !it.is_empty())?)
                .ok()
                .map(|it| it.compile_matcher())
        };
        let (include, exclude, recurses) =
            (glob("include"), glob("exclude"), settings.get("recurse").as_bool() == Some(true));
        let is_taken = |file: &Path| {
            (recurses || file.iter().count() == 1)
                && include.as_ref().is_none_or(|it| it.is_match(file))
                && !exclude.as_ref().is_some_and(|it| it.is_match(file))
        };
        let files =
            directory::files(self.tools.reader, folder, &["yaml", "yml", "json", "jsonnet"], is_taken);
        let mut contents = directory::read(self.tools.reader, &files);
        contents.default_to_namespace(self.namespace);
        contents.outlines.iter_mut().for_each(|outline| outline.add_input(settings.get("jsonnet").source()));
        contents
    }

    /// The folder's files are left to be judged as they stand, since most plugins only fill in secrets.
    fn plugin(&self, source: Json<'_>, folder: PathBuf) -> Contents {
        let (reader, obstacle) = (
            self.tools.reader,
            Obstacle::new("its Application uses a plugin, which bulkhead does not run", RENDER_WITH),
        );
        let files = directory::files(reader, &folder, &["yaml", "yml", "json", "jsonnet", "cue"], |_| true);
        let has_cluster =
            files.iter().filter_map(|file| reader.text(file)).any(|text| is_cluster_template(&text));
        let outline = Outline::of_holder(self.holder, source.source(), &obstacle).resembling(has_cluster);
        let gaps = vec![Gap::new("plugin", &obstacle)];
        Contents { gaps, outlines: vec![outline], unfollowed: vec![folder], ..Contents::default() }
    }

    fn chart(&self, source: Json<'_>, chart: Chart) -> Contents {
        let (helm, mut values, mut contents) = (source.get("helm"), Values::default(), Contents::default());
        let mut file = self.tools.file_of(self.holder);
        for written in helm.get("valueFiles").items().filter_map(Json::as_str) {
            let found = self.values_file(&chart, written);
            if let Some(found) = &found {
                file = self.tools.reader.revision.describe(found);
            } else if helm.get("ignoreMissingValueFiles").as_bool() == Some(true) || written == "values.yaml"
            {
                continue;
            }
            self.tools.add_values_file(&mut values, found.as_deref(), written, &mut contents);
        }
        match helm.get("values").as_str() {
            Some(text) if !helm.get("valuesObject").exists() => values.add_text(text, "the Application"),
            _ => values.add(helm.get("valuesObject")),
        }
        for parameter in helm.get("parameters").items() {
            let is_string = parameter.get("forceString").as_bool() == Some(true);
            values.set(parameter.text_at("name"), parameter.text_at("value"), is_string);
        }
        for parameter in helm.get("fileParameters").items() {
            let found = self.values_file(&chart, parameter.text_at("path"));
            match found.as_ref().and_then(|file| self.tools.reader.text(file)) {
                Some(text) => values.set(parameter.text_at("name"), &text, true),
                None => values.add_unknown("a file parameter", parameter.source()),
            }
            contents.files.extend(found);
        }
        let first =
            |texts: [&str; 3]| texts.into_iter().find(|it| !it.is_empty()).unwrap_or_default().to_owned();
        let name = first([helm.text_at("releaseName"), Name::of(self.holder.json()).name, ""]);
        let namespace = first([helm.text_at("namespace"), self.namespace, &self.tools.reader.namespace]);
        let obstacle = self.obstacle.clone();
        contents.add(
            Release { holder: self.holder, chart, name, namespace, values, file, obstacle }
                .install(self.tools),
        );
        contents
    }

    fn values_file(&self, chart: &Chart, written: &str) -> Option<PathBuf> {
        // helm-secrets takes a scheme, and sometimes the path of a key, before the file's name.
        let path = match written.split_once("://") {
            Some((scheme, rest)) if scheme.starts_with("secrets") => rest.rsplit('?').next()?,
            Some(_) => return None,
            None => written,
        };
        let revision = &self.tools.reader.revision;
        let found = match (path.strip_prefix('$').and_then(|it| it.split_once('/')), chart) {
            (Some((name, path)), _) => {
                let source = self.sources.iter().find(|it| it.text_at("ref") == name)?;
                self.tools.locate(self.holder, source.get("repoURL").as_str(), path)?
            }
            (None, Chart::Local(_)) if path.starts_with('/') => find(revision, path)?,
            (None, Chart::Local(folder)) => folder.join(path),
            (None, Chart::Remote(_)) => return None,
        };
        revision.file_at(&found)
    }
}

fn overlay_of(settings: Json<'_>) -> Kustomization {
    const SAME: [&str; 8] = [
        "namePrefix",
        "nameSuffix",
        "namespace",
        "commonLabels",
        "commonAnnotations",
        "replicas",
        "patches",
        "components",
    ];
    let mut overlay: Kustomization =
        SAME.iter().map(|key| ((*key).to_owned(), value_of(settings.get(key)))).collect();
    overlay.insert(
        "images".to_owned(),
        settings.get("images").items().filter_map(Json::as_str).map(image).collect(),
    );
    overlay.retain(|_, value| !value.is_null() && *value != "" && *value != json!([]));
    overlay
}

/// Reads `[old=]new[:tag][@digest]`.
fn image(text: &str) -> Value {
    let (old, new) = text.split_once('=').map_or((None, text), |(old, new)| (Some(old), new));
    let (new, digest) = new.split_once('@').unwrap_or((new, ""));
    let (name, tag) = new.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((new, ""));
    json!({"name": old.unwrap_or(name), "newName": name, "newTag": tag, "digest": digest})
}
