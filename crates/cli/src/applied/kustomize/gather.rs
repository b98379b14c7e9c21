//! Collects all that a kustomization includes, and rewrites it so that Kustomize reads nothing else.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use kit::json::Document;
use kit::text::quoted;
use serde_json::Value;

use super::charts;
use super::document::{self, CHARTS, INCLUDES, INERT, Kustomization, PLUGINS, files_named, texts_at};
use super::remote;
use crate::applied::contents::{Applied, Contents};
use crate::applied::memo::fingerprint;
use crate::applied::obstacle::{Gap, Obstacle, RENDER_WITH};
use crate::applied::outline::Outline;
use crate::applied::patch::{Patch, patches_in};
use crate::applied::reader::Reader;
use crate::applied::resemblance::names_cluster_kind;
use crate::applied::skipped::{Reason, Skipped};
use crate::applied::tools::Tools;
use crate::input::limits::{BREADTH, NESTING};
use crate::input::yaml;
use crate::sources::{File, Missing, is_kustomization, relative_to};

/// An object as written in its file.
pub struct Written {
    pub object: Applied,
    /// The namespace that a kustomization gives it.
    pub namespace: Option<Arc<str>>,
    /// The fingerprint of every other transformation that kustomizations apply to it, if there is any.
    pub transformations: Option<u64>,
}

pub enum Copy<'t> {
    Of(&'t Reader, PathBuf),
    Text(String),
}

pub struct Gathered<'t> {
    tools: Tools<'t>,
    default_namespace: &'t str,
    /// The files that Kustomize is given, by absolute path.
    pub copies: BTreeMap<PathBuf, Copy<'t>>,
    pub manifest_files: HashMap<PathBuf, Arc<Contents>>,
    pub written: Vec<Written>,
    /// The contents that apply whether or not Kustomize runs.
    pub contents: Contents,
    /// The contents that apply only if Kustomize does not run.
    pub if_unbuilt: Contents,
    pub transforms: bool,
    /// The first fault with which Kustomize would refuse the kustomization, as a clause.
    pub fault: Option<String>,
    /// Whether the copy has a fault too, or names something that Kustomize must not read.
    pub is_unbuildable: bool,
    /// The first remote base or plugin that was left out, without which the rest may fail.
    pub left_out: Option<Arc<Obstacle>>,
    folders: Vec<PathBuf>,
    includes: usize,
}

/// One kustomization while it is being copied for the build.
struct Layer<'l, 't> {
    reader: &'t Reader,
    folder: &'l Path,
    file: File,
    /// The texts of the files that it names, other than its resources.
    inputs: Vec<Option<String>>,
    remote_bases: Vec<Arc<Obstacle>>,
    /// The index of the first outline that comes from this kustomization's includes.
    first_outline: usize,
}

impl<'t> Gathered<'t> {
    pub fn new(tools: Tools<'t>, default_namespace: &'t str) -> Self {
        let (copies, manifest_files, written, contents, if_unbuilt, fault, left_out, folders) =
            Default::default();
        Self {
            tools,
            default_namespace,
            copies,
            manifest_files,
            written,
            contents,
            if_unbuilt,
            transforms: false,
            fault,
            is_unbuildable: false,
            left_out,
            folders,
            includes: 0,
        }
    }

    /// Reads a folder's kustomization. A broken one reads as empty.
    pub fn read(&mut self, reader: &Reader, file: &Path) -> Kustomization {
        self.contents.files.push(file.to_owned());
        document::read(reader, file).unwrap_or_else(|| {
            let cause = format!("{} is not a valid kustomization", reader.revision.describe(file).name);
            self.contents.gaps.push(Gap::new(reader.text(file), &Obstacle::new(&cause, "Fix that file.")));
            self.refuse(cause);
            Kustomization::new()
        })
    }

    /// `first_object` is the index of the first object that the kustomization transforms. A component also transforms
    /// objects that were gathered before it.
    pub fn visit(
        &mut self,
        reader: &'t Reader,
        file: (&Path, &Path),
        mut kustomization: Kustomization,
        first_object: usize,
    ) {
        let (folder, file) = (file.0, reader.revision.describe(file.1));
        if self.folders.iter().any(|it| it == folder) || self.folders.len() > NESTING {
            return self
                .refuse(format!("{} includes itself, or is nested more than {NESTING} deep", file.name));
        }
        self.folders.push(folder.to_owned());
        let (inputs, remote_bases, first_outline) = (Vec::new(), Vec::new(), self.contents.outlines.len());
        let mut layer = Layer { reader, folder, file, inputs, remote_bases, first_outline };
        let rendered = self.add_charts(&layer, &mut kustomization);
        for field in INCLUDES {
            let entries = texts_at(&kustomization, field).into_iter();
            let component_start = (field == "components").then_some(first_object);
            let mut kept =
                Vec::from_iter(entries.filter_map(|it| self.include(&mut layer, it, component_start)));
            if field == "resources" {
                kept.extend(rendered.clone());
            }
            // Kustomize refuses a kustomization with no field at all.
            if field == "resources" || kustomization.contains_key(field) {
                kustomization.insert(field.to_owned(), kept.into());
            }
        }
        for field in PLUGINS {
            let kept = Vec::from_iter(
                texts_at(&kustomization, field).into_iter().filter_map(|it| self.plugin(&mut layer, it)),
            );
            kustomization.entry(field).and_modify(|entries| *entries = kept.into());
        }
        files_named(&kustomization, &document::FILE_FIELDS)
            .into_iter()
            .for_each(|it| self.add_input(&mut layer, it));
        self.transform(&layer, &kustomization, first_object);
        self.copies
            .insert(folder.join("kustomization.yaml"), Copy::Text(Value::from(kustomization).to_string()));
        self.folders.pop();
    }

    /// Returns the entry as rewritten for the copy, or `None` if it is left out.
    fn include(
        &mut self,
        layer: &mut Layer<'_, 't>,
        entry: &str,
        component_start: Option<usize>,
    ) -> Option<String> {
        self.includes += 1;
        if self.includes > BREADTH {
            self.refuse(format!("it includes more than {BREADTH} files and folders"));
            return None;
        }
        let (reader, path) = match remote::is_remote(entry) {
            true => match self.pulled(entry) {
                Some(found) => found,
                None => return self.remote_base(layer, entry, component_start),
            },
            false => (layer.reader, self.resolve(layer, entry)?),
        };
        if reader.revision.is_folder(&path) {
            let Some(file) = document::file_in(reader, &path) else {
                self.leave_out_absent(layer, entry, "has no kustomization");
                return None;
            };
            let kustomization = self.read(reader, &file);
            self.visit(reader, (&path, &file), kustomization, component_start.unwrap_or(self.written.len()));
        } else {
            let contents = reader.manifests(&path);
            self.add_objects(Contents::clone(&contents));
            let is_hidden = |it: &Skipped| [Reason::Excluded, Reason::Unreadable].contains(&it.reason);
            if contents.objects.is_empty()
                && (!self.tools.renderers.must_build || contents.skipped.iter().any(is_hidden))
            {
                return None;
            }
            self.copies.insert(path.clone(), Copy::Of(reader, path.clone()));
            self.manifest_files.insert(path.clone(), contents);
        }
        Some(Path::new(".").join(relative_to(layer.folder, &path)).to_string_lossy().into_owned())
    }

    fn add_objects(&mut self, mut contents: Contents) {
        let objects = std::mem::take(&mut contents.objects).into_iter();
        self.written.extend(objects.map(|object| Written { object, namespace: None, transformations: None }));
        contents.skipped.retain(|it| it.reason != Reason::NoObjects);
        self.contents.add(contents);
    }

    fn resolve(&mut self, layer: &Layer<'_, 't>, entry: &str) -> Option<PathBuf> {
        let resolved = layer.reader.revision.resolve(&layer.folder.join(entry));
        resolved.inspect_err(|missing| self.leave_out_absent(layer, entry, complaint(*missing))).ok()
    }

    fn leave_out_absent(&mut self, layer: &Layer<'_, 't>, entry: &str, complaint: &str) {
        let cause = format!("{} names {}, which {complaint}", layer.file.name, quoted(entry));
        let obstacle = Obstacle::new(&cause, "The sync fails until that is fixed.");
        self.contents.gaps.push(Gap::absence((&layer.file.place, entry), &obstacle));
        self.fault.get_or_insert(cause);
    }

    fn pulled(&self, entry: &str) -> Option<(&'t Reader, PathBuf)> {
        let pulled = self.tools.pulled?;
        Some((
            pulled,
            pulled.revision.resolve(&pulled.revision.top.as_ref()?.join(remote::pulled_path(entry))).ok()?,
        ))
    }

    fn remote_base(
        &mut self,
        layer: &mut Layer<'_, 't>,
        entry: &str,
        component_start: Option<usize>,
    ) -> Option<String> {
        let path = remote::pulled_path(entry);
        let obstacle = Obstacle::new(
            format!("{} includes the remote base {}", layer.file.place, quoted(&path.to_string_lossy())),
            "To let bulkhead see it, put the base at that path in the --charts folder, or pass --fetch.",
        );
        let is_fetched = self.tools.renderers.fetches_bases();
        let contents = if is_fetched { &mut self.if_unbuilt } else { &mut self.contents };
        contents.gaps.push(Gap::new(&path, &obstacle));
        // A component may patch whatever was included before it.
        let patched = &self.written[component_start.unwrap_or(self.written.len())..];
        let files: HashSet<_> = patched.iter().filter_map(|it| it.object.manifest.file()).collect();
        contents.patches.extend(files.into_iter().map(Patch::of_everything_in));
        layer.remote_bases.push(Arc::clone(&obstacle));
        if is_fetched {
            self.transforms = true;
            return Some(entry.to_owned());
        }
        self.left_out.get_or_insert(obstacle);
        None
    }

    /// Only Kustomize's own plugins are kept, since any other would run a program.
    fn plugin(&mut self, layer: &mut Layer<'_, 't>, entry: &str) -> Option<String> {
        let files = document::plugin_files(layer.reader, &layer.folder.join(entry));
        let files = if remote::is_remote(entry) { Vec::new() } else { files.unwrap_or_default() };
        let texts = files.iter().filter(|it| !is_kustomization(it)).filter_map(|it| layer.reader.text(it));
        let text = if files.is_empty() { entry.to_owned() } else { Vec::from_iter(texts).join("\n---\n") };
        self.contents.files.extend(files);
        let documents = yaml::documents(&text);
        let configurations: Vec<Kustomization> =
            documents.iter().flat_map(|it| serde_json::from_str(it.root().source())).collect();
        layer.inputs.push(Some(text));
        let is_own = |it: &Kustomization| {
            texts_at(it, "apiVersion") == ["builtin"]
                && !texts_at(it, "kind").contains(&"HelmChartInflationGenerator")
        };
        if configurations.is_empty() || !configurations.iter().all(is_own) {
            let cause = format!("{} uses a plugin, which bulkhead does not run", layer.file.name);
            let obstacle = Obstacle::new(&cause, RENDER_WITH);
            self.contents.gaps.push(Gap::new(&layer.file.place, &obstacle));
            self.left_out.get_or_insert(obstacle);
            if self.tools.renderers.must_build {
                self.fault.get_or_insert(cause);
            }
            return None;
        }
        for name in configurations.iter().flat_map(|it| files_named(it, &document::PLUGIN_FILE_FIELDS)) {
            self.add_input(layer, name);
        }
        // The configuration is inlined, so that Kustomize reads exactly what was checked here.
        Some(Vec::from_iter(configurations.into_iter().map(|it| Value::from(it).to_string())).join("\n---\n"))
    }

    /// Copies a patch, or any other file that is not a resource, to where the kustomization expects it.
    fn add_input(&mut self, layer: &mut Layer<'_, 't>, name: &str) {
        let is_address = remote::is_remote(name);
        if is_address && self.tools.renderers.fetches_bases() {
            return;
        }
        let resolved = match is_address || !stays_in_copy(layer, name) {
            true => Err(Missing::Outside),
            false => layer.reader.revision.resolve(&layer.folder.join(name)),
        };
        let source = match resolved {
            Ok(source) => source,
            Err(missing) => {
                let name = if is_address { remote::pulled_path(name) } else { name.into() };
                let name = quoted(&name.to_string_lossy());
                return self.refuse(format!(
                    "{} names {name}, which {}",
                    layer.file.name,
                    complaint(missing)
                ));
            }
        };
        layer.inputs.push(layer.reader.text(&source));
        self.if_unbuilt.skipped.push(Skipped::new(&layer.reader.revision.describe(&source), Reason::Patch));
        self.contents.files.push(source.clone());
        let mut target = layer.folder.to_owned();
        for part in Path::new(name).components() {
            if part == Component::ParentDir {
                _ = target.pop()
            } else {
                target.push(part)
            }
            // Each folder on the way must be in the copy, or `..` would lead out of it.
            self.add_folder_above(&target);
        }
        self.copies.insert(target, Copy::Of(layer.reader, source));
    }

    fn add_folder_above(&mut self, path: &Path) {
        if self.folders.last().is_some_and(|own| own.starts_with(path) && own != path) {
            self.copies.entry(path.join(".bulkhead")).or_insert(Copy::Text(String::new()));
        }
    }

    /// Renders the kustomization's charts into a file of the copy, and returns that file's name.
    fn add_charts(&mut self, layer: &Layer<'_, 't>, kustomization: &mut Kustomization) -> Option<String> {
        const FILE: &str = "bulkhead-charts.yaml";
        kustomization.get(CHARTS)?;
        let document = Document::parse(Value::from(kustomization.clone()).to_string()).ok()?;
        kustomization.remove(CHARTS);
        let tools = Tools { reader: layer.reader, ..self.tools };
        let contents =
            charts::render(tools, document.root(), (layer.folder, &layer.file), self.default_namespace);
        let spelt_out = contents.objects.iter().filter(|it| !it.manifest.is_implied());
        let text = Vec::from_iter(spelt_out.map(|it| it.manifest.json().source())).join("\n---\n");
        if let Some(gap) = contents.gaps.first() {
            self.left_out.get_or_insert(Arc::clone(&gap.obstacle));
        }
        self.add_objects(contents);
        self.copies.insert(layer.folder.join(FILE), Copy::Text(text));
        Some(FILE.to_owned())
    }

    /// Records what the kustomization does to the objects, for the case that it is not built.
    fn transform(&mut self, layer: &Layer<'_, 't>, kustomization: &Kustomization, first_object: usize) {
        let mut changes = kustomization.clone();
        changes.retain(|key, _| !INCLUDES.contains(&key.as_str()) && !INERT.contains(&key.as_str()));
        self.transforms |= !changes.is_empty();
        let namespace: Option<Arc<str>> =
            changes.remove("namespace").and_then(|it| it.as_str().filter(|it| !it.is_empty()).map(Arc::from));
        let inputs = (!changes.is_empty()).then(|| fingerprint((&changes, &layer.inputs)));
        let changes = Value::from(changes).to_string();
        if namespace.is_some() || inputs.is_some() {
            let included = &mut self.contents.outlines[layer.first_outline..];
            included.iter_mut().for_each(|outline| outline.add_input((&namespace, inputs)));
        }
        if let Some(obstacle) = layer.remote_bases.first() {
            let causes = Vec::from_iter(layer.remote_bases.iter().map(|it| &it.cause));
            let mut texts = layer.inputs.iter().flatten().chain([&changes]);
            let outline = Outline::of_file(&layer.file, (causes, inputs), obstacle);
            let contents =
                if self.tools.renderers.fetches_bases() { &mut self.if_unbuilt } else { &mut self.contents };
            contents.outlines.push(outline.resembling(texts.any(|text| names_cluster_kind(text))));
        }
        for written in &mut self.written[first_object..] {
            written.namespace = namespace.clone().or(written.namespace.take());
            if inputs.is_some() {
                written.transformations = Some(fingerprint((written.transformations, inputs)));
            }
        }
        let Some(changes) = inputs.and_then(|_| Document::parse(changes).ok()) else { return };
        let read = |name: &str| layer.reader.text(&layer.reader.revision.file_at(&layer.folder.join(name))?);
        let files = self.written[first_object..].iter().filter_map(|it| it.object.manifest.file().cloned());
        let files = Arc::new(HashSet::from_iter(files));
        let patches = patches_in(changes.root(), read).into_iter();
        // The patches may also target the base that was left out, which another root may apply unpatched.
        let unapplied = if self.left_out.is_some() { &mut self.contents } else { &mut self.if_unbuilt };
        unapplied.patches.extend(patches.map(|patch| patch.limited_to(Some(Arc::clone(&files)))));
        let generated =
            ["secretGenerator.name", "configMapGenerator.name"].map(|path| texts_at(kustomization, path));
        self.if_unbuilt.generated.extend(generated.into_iter().flatten().map(str::to_owned));
    }

    fn refuse(&mut self, fault: String) {
        self.fault.get_or_insert(fault);
        self.is_unbuildable = true;
    }
}

/// The copy has no links, so `..` leads to the same place in it only if it goes from a real folder to another inside the
/// repository.
fn stays_in_copy(layer: &Layer<'_, '_>, name: &str) -> bool {
    let (revision, mut path) = (&layer.reader.revision, layer.folder.to_owned());
    Path::new(name).components().all(|part| match part {
        Component::ParentDir => {
            revision.follow_links(&path).as_ref() == Some(&path)
                && path.pop()
                && revision.resolve(&path) != Err(Missing::Outside)
        }
        Component::RootDir | Component::Prefix(_) => false,
        Component::CurDir | Component::Normal(_) => {
            path.push(part);
            true
        }
    })
}

fn complaint(missing: Missing) -> &'static str {
    match missing {
        Missing::Absent => "does not exist",
        Missing::Outside => "is outside the repository",
    }
}
