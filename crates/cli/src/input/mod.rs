//! Turns the paths of a command line into objects.

pub mod backup;
mod decode;
mod objects;
mod source;
mod walk;

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use kit::json::{Document, Json};
use rayon::prelude::*;

use self::backup::{Backup, GZIP_MAGIC};
pub use self::decode::{decode, read_text};
pub use self::source::{Position, Source};
use crate::limits::ARCHIVE;
use crate::report::{FileName, Problem};

pub const STDIN: &str = "-";

pub struct Manifest {
    pub document: Document,
    pub origin: Origin,
}

impl Manifest {
    pub fn json(&self) -> Json<'_> {
        self.document.root()
    }
}

pub enum Origin {
    Text(Arc<Source>, Position),
    Backup { archive: FileName, entry: String },
    Cluster,
}

/// All that was found under some paths.
#[derive(Default)]
pub struct Input {
    pub manifests: Vec<Manifest>,
    pub backups: Vec<Backup>,
    /// How many files are not manifests.
    pub skipped: usize,
    pub problems: Vec<Problem>,
    pub notes: Vec<String>,
}

/// A file to read.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    /// `None` for standard input.
    path: Option<&'a Path>,
    /// The folder in which it was found, unless it was named itself.
    folder: Option<&'a Path>,
    /// The last part of the path that was named, if several were.
    root: Option<&'a OsStr>,
}

impl Candidate<'_> {
    fn name(&self) -> FileName {
        let name =
            |path: &Path| FileName::Path(path.strip_prefix(".").unwrap_or(path).to_string_lossy().into());
        self.path.map_or(FileName::Stdin, name)
    }
}

impl Input {
    /// Folders in `excluded` are left out where they lie inside one of the paths.
    pub fn read(paths: &[PathBuf], excluded: &[PathBuf], namespace: &str) -> Self {
        let excluded: Vec<_> = excluded.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut input = Self::default();
        let mut seen = HashSet::new();
        let mut is_new = |file: &Path| seen.insert(file.canonicalize().unwrap_or_else(|_| file.to_owned()));
        let mut files = Vec::new();
        for path in paths {
            let root = path.file_name().filter(|_| paths.len() > 1);
            if path == Path::new(STDIN) {
                files.push((None, None, None));
            } else if path.is_dir() {
                for found in walk::candidates(path, &excluded) {
                    match found {
                        Ok(file) if is_new(&file) => files.push((Some(file), Some(path.as_path()), root)),
                        Ok(_) => {}
                        Err(error) => input.problems.push(Problem::general(error.to_string())),
                    }
                }
            } else if is_new(path) {
                files.push((Some(path.clone()), None, root));
            }
        }
        // Parsing YAML is most of a run. The results keep the files' order.
        let parts = files.into_par_iter().map(|(path, folder, root)| {
            let mut part = Self::default();
            part.add(Candidate { path: path.as_deref(), folder, root }, namespace);
            part
        });
        parts.collect::<Vec<_>>().into_iter().fold(input, Self::followed_by)
    }

    fn followed_by(mut self, Self { manifests, backups, skipped, problems, notes }: Self) -> Self {
        self.manifests.extend(manifests);
        self.backups.extend(backups);
        self.skipped += skipped;
        self.problems.extend(problems);
        self.notes.extend(notes);
        self
    }

    /// The manifests, then the objects of the backups as they were stored.
    pub fn objects(&self) -> impl Iterator<Item = &Manifest> {
        self.manifests.iter().chain(self.backups.iter().flat_map(|backup| &backup.manifests))
    }

    fn add(&mut self, candidate: Candidate<'_>, namespace: &str) {
        if candidate.path.is_some_and(walk::is_chart_template) {
            return self.skip(candidate, "it is a chart's template; check what `helm template` prints");
        }
        if let Err(error) = self.try_add(candidate, namespace) {
            self.problems.push(Problem::in_file(&candidate.name(), None, format!("{error:#}")));
        }
    }

    fn try_add(&mut self, candidate: Candidate<'_>, namespace: &str) -> Result<()> {
        let (mut reader, size): (Box<dyn Read>, _) = match candidate.path {
            Some(path) => (Box::new(File::open(path)?), path.metadata()?.len()),
            None => (Box::new(io::stdin().lock()), 0),
        };
        let mut magic = Vec::new();
        reader.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut magic)?;
        let reader = magic.as_slice().chain(reader);
        if magic == GZIP_MAGIC && candidate.folder.is_none() {
            self.backups.push(backup::read(&candidate.name(), reader, ARCHIVE)?);
            return Ok(());
        }
        decode::check_size(size)?;
        let relative =
            candidate.path.zip(candidate.folder).and_then(|(path, folder)| path.strip_prefix(folder).ok());
        let relative = candidate.root.map(Path::new).into_iter().chain(relative).collect();
        let source = Arc::new(Source { file: candidate.name(), relative, text: read_text(reader)? });
        let (manifests, errors) = source.read(namespace);
        let is_found = candidate.folder.is_some();
        if is_found && source.is_template(&errors) {
            self.skipped += 1;
        } else if manifests.is_empty() && (errors.is_empty() || is_found && !source.resembles_manifests()) {
            self.skip(candidate, "it holds no object with an apiVersion, a kind and a name");
        } else {
            self.manifests.extend(manifests);
            let problem = |error: crate::yaml::Error| {
                Problem::in_file(&candidate.name(), Some(error.line), error.message)
            };
            self.problems.extend(errors.into_iter().map(problem));
        }
        Ok(())
    }

    /// Folders are full of other files, but someone who names one expects it to be checked.
    fn skip(&mut self, candidate: Candidate<'_>, reason: &str) {
        self.skipped += 1;
        if candidate.folder.is_none() {
            self.notes.push(format!("skipped {}: {reason}", candidate.name()));
        }
    }
}
