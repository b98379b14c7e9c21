//! Where a file is, and what it is called in messages.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::input::problem::FileName;

pub const STDIN: &str = "-";

#[derive(Clone)]
pub struct File {
    /// The absolute path with its links resolved, or [`STDIN`]. A file from Git has the path that it would have on disk.
    pub path: PathBuf,
    pub name: FileName,
    /// The name that a reviewer sees. For a file of the base, it is the file's name in the new state.
    pub place: FileName,
    /// The path that pairs the file with the same file in the other revision.
    pub relative: PathBuf,
    /// Whether the command line names the file itself, and not a folder that holds it.
    pub is_named: bool,
}

/// A path of the command line.
#[derive(Clone)]
pub struct Root {
    /// The absolute path, or [`STDIN`].
    pub path: PathBuf,
    pub shown: PathBuf,
    /// What the same file or folder is called in the new state.
    pub place: PathBuf,
    /// This prefix tells the root's files from those of the other roots.
    pub prefix: PathBuf,
}

impl Root {
    pub fn all(paths: &[PathBuf]) -> Vec<Self> {
        let mut namesakes: HashMap<_, usize> = HashMap::new();
        let root = |path: &PathBuf| {
            let name = if paths.len() > 1 { path.file_name() } else { None };
            let mut name = name.unwrap_or_default().to_owned();
            let earlier = namesakes.entry(name.clone()).and_modify(|count| *count += 1).or_default();
            if *earlier > 0 {
                name.push(format!("#{earlier}"));
            }
            let absolute = if path == Path::new(STDIN) { path.clone() } else { resolved(path) };
            Self { path: absolute, shown: path.clone(), place: path.clone(), prefix: name.into() }
        };
        paths.iter().map(root).collect()
    }

    /// Whether it is standard input or a pipe, as a renderer's output is.
    pub fn is_stream(&self) -> bool {
        self.path == Path::new(STDIN) || self.shown.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
    }

    /// The root itself if it is a folder, and otherwise the folder that holds it.
    pub fn folder(&self) -> &Path {
        match self.path.parent() {
            Some(parent) if self.path.is_file() => parent,
            _ => &self.path,
        }
    }

    /// Describes the file that lies at `below` in the root. An empty path stands for the root itself.
    pub fn file(&self, below: &Path, path: PathBuf) -> File {
        let joined = |start: &Path| start.iter().chain(below).collect::<PathBuf>();
        let name = |start: &Path| match start == Path::new(STDIN) {
            true => FileName::Stdin,
            false => FileName::of(&joined(start)),
        };
        File {
            path,
            name: name(&self.shown),
            place: name(&self.place),
            relative: joined(&self.prefix),
            is_named: below.as_os_str().is_empty(),
        }
    }
}

/// Makes the path absolute, and resolves its links as far as it exists. The change may have removed it.
pub fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolve = |start: &Path| {
        Some(start.canonicalize().ok()?.iter().chain(path.strip_prefix(start).ok()?).collect())
    };
    path.ancestors().find_map(resolve).unwrap_or_else(|| path.clone())
}

pub fn common_ancestor<'p>(paths: impl IntoIterator<Item = &'p Path>) -> Option<&'p Path> {
    let shared = |one: &'p Path, other: &Path| one.ancestors().find(|it| other.starts_with(it));
    paths.into_iter().reduce(|one, other| shared(one, other).unwrap_or(Path::new("")))
}

/// Returns the relative path from a folder to a path. Both must be absolute.
pub fn relative_to(folder: &Path, path: &Path) -> PathBuf {
    pathdiff::diff_paths(path, folder).unwrap_or_else(|| path.to_owned())
}
