//! Runs Kustomize on the gathered files, and traces each object in its output back to its source file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::document::{self, Kustomization};
use super::gather::{Copy, Gathered, Written};
use crate::applied::contents::{Applied, Contents, Sort, Trouble};
use crate::applied::memo::fingerprint;
use crate::applied::obstacle::{Gap, Obstacle, Unseen};
use crate::applied::renderers::{BUILD_OPTION, Copies, Failure, Rendered};
use crate::applied::tools::Tools;
use crate::input::fields::value_of;
use crate::input::problem::Problem;
use crate::input::{Manifest, Name, yaml};
use crate::sources::program::shell_word;
use crate::sources::{File, common_ancestor, relative_to};

const LOCAL_CONFIG: &str = "config.kubernetes.io/local-config";
const ORIGIN: &str = "config.kubernetes.io/origin";
/// Finding the source of a renamed object takes a pass over its file, so findings in a longer file get no line number.
const MAX_SEARCHED: usize = 200;

#[derive(Default)]
pub struct Build {
    /// The folder to build, with its links resolved.
    pub folder: PathBuf,
    /// What to include if the folder has no kustomization.
    pub resources: Vec<PathBuf>,
    /// The settings that a holder adds.
    pub overlay: Kustomization,
    /// Names the holder, to tell this build from others of the same folder.
    pub holder: String,
    /// The default namespace for the objects, or empty if it is not known.
    pub namespace: String,
}

impl Build {
    pub fn run(&self, tools: Tools<'_>) -> Contents {
        let reader = tools.reader;
        let namespace = if self.namespace.is_empty() { &reader.namespace } else { &self.namespace };
        let mut gathered = Gathered::new(tools, namespace);
        let own_file = document::file_in(reader, &self.folder);
        let mut kustomization = match &own_file {
            Some(file) => gathered.read(reader, file),
            None => {
                let entries =
                    self.resources.iter().map(|it| Path::new(".").join(relative_to(&self.folder, it)));
                Kustomization::from_iter([(
                    "resources".to_owned(),
                    entries.map(|it| it.to_string_lossy().into_owned()).collect(),
                )])
            }
        };
        document::add_overlay(&mut kustomization, &self.overlay);
        let must_build = tools.renderers.must_build && own_file.is_some();
        let file =
            reader.revision.describe(&own_file.unwrap_or_else(|| self.folder.join("kustomization.yaml")));
        gathered.visit(reader, (&self.folder, &file.path), kustomization, 0);

        let identity = fingerprint((reader.revision.describe(&self.folder).place, &self.holder));
        let output = (gathered.transforms || must_build).then(|| self.kustomize(tools, &mut gathered));
        let failure = output.as_ref().and_then(|it| it.clone().err());
        let trouble = trouble(tools, &gathered, &file, failure);
        let mut contents = match output {
            Some(Ok(text)) if !tools.failed_elsewhere.contains(&identity) => {
                self.built(tools, gathered, &file, &text)
            }
            _ => as_written(gathered, &file, failure),
        };
        if matches!(failure, Some(Failure::Failed(_))) {
            contents.failed_builds.push(identity);
        }
        contents.troubles.extend(trouble);
        contents.default_to_namespace(&self.namespace);
        contents
    }

    fn kustomize(&self, tools: Tools<'_>, gathered: &mut Gathered<'_>) -> Rendered {
        const FAILED: Failure = Failure::Failed("kustomize build");
        if gathered.is_unbuildable {
            return Err(FAILED);
        }
        if let Some(Copy::Text(text)) = gathered.copies.get_mut(&self.folder.join("kustomization.yaml")) {
            let mut kustomization: Kustomization = serde_json::from_str(text).map_err(|_| FAILED)?;
            let origins =
                Kustomization::from_iter([("buildMetadata".to_owned(), json!(["originAnnotations"]))]);
            document::add_overlay(&mut kustomization, &origins);
            *text = Value::from(kustomization).to_string();
        }
        // Paths start at the nearest common folder, so that two copies of a repository give the same files.
        let top = common_ancestor(gathered.copies.keys().filter_map(|it| it.parent())).ok_or(FAILED)?;
        let mut copies = Copies::new();
        for (path, copy) in &gathered.copies {
            let content = match copy {
                Copy::Of(reader, source) => reader.revision.read(source).map_err(|_| FAILED)?.into(),
                Copy::Text(text) => text.as_bytes().into(),
            };
            copies.insert(relative_to(top, path), content);
        }
        tools.renderers.kustomize(&copies, &relative_to(top, &self.folder))
    }

    fn built(&self, tools: Tools<'_>, gathered: Gathered<'_>, file: &File, text: &str) -> Contents {
        let mut built = tools.reader.built(file, text.to_owned(), &tools.reader.namespace);
        let sources = gathered
            .manifest_files
            .iter()
            .flat_map(|(path, file)| file.objects.iter().map(move |it| (path, it)));
        let by_name: HashMap<_, _> =
            sources.map(|(path, it)| ((path.clone(), kind_and_name(&it.manifest)), it)).collect();
        for object in &mut built.objects {
            let mut value = value_of(object.manifest.json());
            let Some(origin) = take_origin(&mut value) else { continue };
            let path = if origin["repo"].is_null() { origin["path"].as_str() } else { None };
            let path = path.and_then(|path| tools.reader.revision.follow_links(&self.folder.join(path)));
            let (kind, name) = kind_and_name(&object.manifest);
            let source = path.and_then(|path| {
                let candidates = gathered.manifest_files.get(&path)?.objects.iter().take(MAX_SEARCHED);
                let is_renamed = |it: &&Applied| {
                    let (own_kind, own_name) = kind_and_name(&it.manifest);
                    own_kind == kind && name.contains(&own_name)
                };
                let renamed =
                    || candidates.filter(is_renamed).max_by_key(|it| kind_and_name(&it.manifest).1.len());
                by_name.get(&(path, (kind.clone(), name.clone()))).copied().or_else(renamed)
            });
            let written = source.map_or(&object.manifest, |it| &it.manifest);
            object.manifest =
                Arc::new(written.rewritten(&value).lacking_namespace(object.manifest.lacks_namespace()));
        }
        built.add(gathered.contents);
        built
    }
}

fn kind_and_name(manifest: &Manifest) -> (String, String) {
    let Name { kind, name, .. } = Name::of(manifest.json());
    (kind.to_owned(), name.to_owned())
}

fn take_origin(object: &mut Value) -> Option<Value> {
    let metadata = object.get_mut("metadata")?.as_object_mut()?;
    let annotations = metadata.get_mut("annotations")?.as_object_mut()?;
    let origin = annotations.remove(ORIGIN)?;
    if annotations.is_empty() {
        metadata.remove("annotations");
    }
    yaml::value(origin.as_str()?)
}

fn as_written(gathered: Gathered<'_>, file: &File, failure: Option<Failure>) -> Contents {
    let Gathered { written, mut contents, if_unbuilt, fault, left_out, .. } = gathered;
    let fix = "Run `kustomize build` to see why.";
    let obstacle = match (failure, fault, &left_out) {
        (Some(Failure::NotInstalled), ..) => {
            Obstacle::new("neither kustomize nor kubectl is on PATH", "Install one to let bulkhead see it.")
        }
        (Some(_), Some(fault), _) => Obstacle::new(fault, "The sync fails until that is fixed."),
        (Some(_), None, Some(left_out)) => Arc::clone(left_out),
        (Some(_), None, None) => Obstacle::new(format!("{} does not build", file.name), fix),
        (None, ..) => Obstacle::new(format!("{} builds in only one of the two revisions", file.place), fix),
    };
    // Kustomize leaves these objects out of its output.
    let is_local = |it: &Written| {
        it.object
            .manifest
            .json()
            .at("metadata.annotations")
            .get(LOCAL_CONFIG)
            .as_str()
            .is_some_and(|it| it != "false")
    };
    for Written { mut object, namespace, transformations } in written.into_iter().filter(|it| !is_local(it)) {
        namespace.inspect(|namespace| object.move_to(namespace));
        transformations.inspect(|inputs| Unseen::new(inputs, &obstacle).add_to(&mut object.unseen));
        contents.objects.push(object);
    }
    contents.add(if_unbuilt);
    if matches!(failure, Some(Failure::Failed(_))) {
        contents.add_unseen(&Unseen::new("failed", &obstacle));
        contents.gaps.push(Gap::absence("failed", &obstacle));
    }
    contents
}

/// Kustomize's own error is never shown, because it may quote a Secret.
fn trouble(
    tools: Tools<'_>,
    gathered: &Gathered<'_>,
    file: &File,
    failure: Option<Failure>,
) -> Option<Trouble> {
    let cause = gathered.fault.as_ref().map(|fault| format!(": {fault}")).unwrap_or_default();
    let problem = match failure {
        Some(Failure::NotInstalled) if tools.renderers.must_build => {
            Problem::general("--kustomize needs kustomize or kubectl on PATH")
        }
        Some(Failure::Failed(line)) if !gathered.is_unbuildable && gathered.left_out.is_none() => {
            let folder = file.name.path().map(Path::new).and_then(Path::parent).unwrap_or(Path::new(""));
            let command = format!("{line} {BUILD_OPTION} {}", shell_word(Path::new(".").join(folder)));
            let message = format!(
                "Kustomize cannot build this{cause}. Its error may quote a Secret, so run `{command}` to see it"
            );
            Problem::in_file(&file.name, None, message)
        }
        _ if cause.is_empty() => return None,
        _ => Problem::in_file(&file.name, None, format!("Kustomize cannot build this{cause}")),
    };
    Some(Trouble { problem, sort: Sort::Kustomize })
}
