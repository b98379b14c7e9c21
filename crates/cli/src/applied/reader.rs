//! Reads each file of a revision once, and says what it holds or why it is skipped.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use kit::unfilled::is_unknown;
use serde_json::Value;

use super::contents::{Applied, Contents, Sort, Trouble};
use super::memo::{Memo, fingerprint};
use super::obstacle::{Gap, Hides, Obstacle, RENDER_WITH};
use super::outline::{Outline, built_source};
use super::package::Package;
use super::patch::ytt_overlays;
use super::resemblance::is_cluster_template;
use super::skipped::{Reason, Skipped};
use crate::input::backup::{self, Backup, GZIP_MAGIC};
use crate::input::limits::ARCHIVE;
use crate::input::problem::Problem;
use crate::input::yaml::{self, Chunk};
use crate::input::{Origin, Position, Reading, Source, decode, first_action, read_text, templates};
use crate::sources::{File, Revision};

/// The first bytes of a file encrypted by git-crypt, and of a Git LFS pointer.
const UNREADABLE_STARTS: [&[u8]; 2] = [b"\0GITCRYPT", b"version https://git-lfs"];

pub struct Reader {
    pub revision: Revision,
    /// The namespace for objects that get none from their file or a tool.
    pub namespace: String,
    /// The charts, by their folders.
    pub packages: Memo<PathBuf, Arc<Package>>,
    files: Memo<PathBuf, Arc<Contents>>,
    backups: Mutex<Vec<(PathBuf, Backup)>>,
}

impl Reader {
    pub fn new(revision: Revision, namespace: &str) -> Self {
        let (packages, files, backups) = Default::default();
        Self { revision, namespace: namespace.to_owned(), packages, files, backups }
    }

    /// Reads a resolved file as manifests.
    pub fn manifests(&self, path: &Path) -> Arc<Contents> {
        self.files.get(path.to_owned(), || {
            let mut reading =
                FileReading { file: self.revision.describe(path), contents: Contents::default() };
            if let Err(error) = self.read(&mut reading) {
                reading.add_unreadable(&error);
            }
            let FileReading { mut contents, .. } = reading;
            // A file without objects may be the values of something else.
            if contents.skipped.iter().all(|it| it.reason != Reason::NoObjects) {
                contents.files.push(path.to_owned());
            }
            Arc::new(contents)
        })
    }

    pub fn text(&self, path: &Path) -> Option<String> {
        read_text(self.revision.read(path).ok()?.as_slice()).ok()
    }

    pub fn value(&self, path: &Path) -> Option<Value> {
        yaml::value(&self.text(path)?)
    }

    /// Reads the objects that a tool made from this file.
    pub fn built(&self, file: &File, text: String, namespace: &str) -> Contents {
        let Reading { manifests, errors, .. } = built_source(file, text).read(namespace);
        let trouble = |(_, error): (Chunk, yaml::Error)| Trouble {
            sort: Sort::Broken(fingerprint(&error.message)),
            problem: Problem::in_file(&file.name, None, error.message),
        };
        let readable = manifests.into_iter().filter(|it| !is_unknown(it.json().text_at("kind")));
        Contents {
            objects: readable.map(Applied::of).collect(),
            troubles: errors.into_iter().map(trouble).collect(),
            ..Contents::default()
        }
    }

    /// The backups among the files that have been read, in the order of the command line.
    pub fn take_backups(&self) -> Vec<Backup> {
        let mut backups = std::mem::take(&mut *self.backups.lock().unwrap_or_else(PoisonError::into_inner));
        backups.sort_by_cached_key(|(path, _)| self.revision.inputs.iter().position(|it| it.path == *path));
        backups.into_iter().map(|(_, backup)| backup).collect()
    }

    fn read(&self, reading: &mut FileReading) -> Result<()> {
        let file = reading.file.clone();
        if self.revision.is_excluded(&file) {
            reading.skip_text(&self.text(&file.path).unwrap_or_default(), None, Reason::Excluded);
            return Ok(());
        }
        let (mut reader, size) = self.revision.open(&file.path)?;
        let mut start = Vec::new();
        reader.by_ref().take(UNREADABLE_STARTS[1].len() as u64).read_to_end(&mut start)?;
        let reader = start.as_slice().chain(reader);
        if start.starts_with(&GZIP_MAGIC) && file.is_named {
            let backup = backup::read(&file.name, reader, ARCHIVE)?;
            self.backups.lock().unwrap_or_else(PoisonError::into_inner).push((file.path, backup));
            return Ok(());
        }
        if UNREADABLE_STARTS.iter().any(|it| start.starts_with(it)) {
            reading.skip_unreadable(decode::read_bytes(reader)?);
            return Ok(());
        }
        let is_template = templates::has_template_suffix(&file.path) || templates::is_program(&file.path);
        match decode::check_size(size).and_then(|()| read_text(reader)) {
            Ok(text) if self.is_in_chart(&file.path) => reading.skip_text(&text, None, Reason::ChartTemplate),
            Ok(text) if is_template && !file.is_named => reading.skip_text(&text, None, Reason::Template),
            Ok(text)
                if !file.is_named
                    && let Some(line) = templates::first_ytt_line(&text) =>
            {
                reading.contents.patches = ytt_overlays(&text);
                reading.skip_text(&text, Some(line), Reason::Template);
            }
            Ok(text) => {
                reading.add(Source { is_built: false, ..built_source(&file, text) }.read(&self.namespace))
            }
            Err(error) => {
                let inputs = fingerprint((size, start));
                reading.add_broken(inputs, Problem::in_file(&file.name, None, format!("{error:#}")));
            }
        }
        Ok(())
    }

    /// A chart's templates may be valid YAML, but are not manifests until they are rendered.
    fn is_in_chart(&self, file: &Path) -> bool {
        let has_chart = |folder: &Path| self.revision.file_at(&folder.with_file_name("Chart.yaml")).is_some();
        file.ancestors().skip(1).any(|folder| folder.ends_with("templates") && has_chart(folder))
    }
}

struct FileReading {
    file: File,
    contents: Contents,
}

impl FileReading {
    fn add(&mut self, Reading { source, manifests, errors }: Reading) {
        if manifests.is_empty() && (errors.is_empty() || !self.file.is_named && !source.resembles_manifests())
        {
            return self.skip(None, Reason::NoObjects);
        }
        if manifests.iter().any(|it| is_unknown(it.json().text_at("kind")) && source.text.contains("sops")) {
            return self.skip_unreadable(&source.text);
        }
        for manifest in manifests {
            let Origin::Text(_, Position { chunk, .. }) = manifest.origin else { continue };
            if !(templates::has_action_for_name(manifest.json()) && self.skip_if_template(&source, chunk)) {
                self.contents.objects.push(Applied::of(manifest));
            }
        }
        let inputs = if errors.is_empty() { 0 } else { fingerprint(&source.text) };
        for of_document in errors.chunk_by(|(one, _), (other, _)| one == other) {
            let is_no_yaml = of_document.iter().any(|(_, error)| error.is_syntax);
            if !(is_no_yaml && self.skip_if_template(&source, of_document[0].0)) {
                for (_, error) in of_document {
                    self.add_broken(
                        inputs,
                        Problem::in_file(&self.file.name, Some(error.line), &error.message),
                    );
                }
            }
        }
    }

    /// Skips the document if it is a template, and returns whether it was skipped. Someone who names a file expects it
    /// to be checked.
    fn skip_if_template(&mut self, source: &Source, chunk: Chunk) -> bool {
        if self.file.is_named {
            return false;
        }
        let document = &source.text[chunk.start..chunk.end];
        let Some(lines_before) = first_action(document) else { return false };
        self.skip_text(document, Some(chunk.line + lines_before as u32), Reason::Template);
        true
    }

    fn skip_text(&mut self, text: &str, line: Option<u32>, reason: Reason) {
        let obstacle = match reason {
            Reason::Excluded => {
                Obstacle::new(format!("--exclude names {}", self.file.place), "Check that file too.")
            }
            _ => Obstacle::new(format!("{} is a template", self.file.place), RENDER_WITH),
        };
        self.contents
            .gaps
            .push(Gap::new(text, &obstacle).hiding(Hides::Text(self.file.relative.clone(), text.into())));
        let is_cluster = reason == Reason::Template && is_cluster_template(text);
        match self.contents.outlines.first_mut() {
            Some(outline) => outline.add_input(text),
            None if is_cluster => {
                self.contents.outlines.push(Outline::of_file(&self.file, text, &obstacle).resembling(true));
            }
            None => {}
        }
        if is_cluster || !templates::is_program(&self.file.path) {
            self.skip(line, reason);
        }
    }

    fn skip_unreadable(&mut self, content: impl std::hash::Hash) {
        let obstacle = Obstacle::new(
            format!("{} is wholly encrypted, or is stored with Git LFS", self.file.place),
            "Check by hand what it holds.",
        );
        self.contents.gaps.push(Gap::new(content, &obstacle).hiding(Hides::File(self.file.relative.clone())));
        self.skip(None, Reason::Unreadable);
    }

    fn skip(&mut self, line: Option<u32>, reason: Reason) {
        self.contents.skipped.push(Skipped { line, ..Skipped::new(&self.file, reason) });
    }

    fn add_broken(&mut self, inputs: u64, problem: Problem) {
        self.add_trouble(inputs, Trouble { problem, sort: Sort::Broken(inputs) });
    }

    fn add_unreadable(&mut self, error: &anyhow::Error) {
        let problem = Problem::in_file(&self.file.name, None, format!("{error:#}"));
        self.add_trouble(fingerprint(&self.file.name), Trouble { problem, sort: Sort::Unreadable });
    }

    fn add_trouble(&mut self, inputs: u64, trouble: Trouble) {
        let obstacle =
            Obstacle::new(format!("{} cannot be read", self.file.name), "Fix that file, and check again.");
        self.contents.gaps.push(Gap::new(inputs, &obstacle));
        self.contents.troubles.push(trouble);
    }
}
