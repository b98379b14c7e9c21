//! One state of the files, on disk or in Git. A pull request is not trusted, so no path leads out of the repository.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;
use ignore::gitignore::Gitignore;

use super::disk;
use super::listing::{Listing, Stored};
use super::location::{File, STDIN, relative_to};
use crate::input::decode::{check_size, read_bytes};
use crate::input::problem::{FileName, Problem};

/// Linux follows this many links in one path.
const MAX_LINKS: usize = 40;

#[derive(Default)]
pub struct Revision {
    /// The files under the command line's paths that may hold objects, in order of name.
    pub inputs: Vec<File>,
    pub linked_folders: Vec<File>,
    /// The links that lead out of the repository, and are not followed.
    pub outside_links: Vec<File>,
    /// The files of the base that the change moves out of the command line's paths, each with its new name.
    pub moved_out: Vec<(File, FileName)>,
    /// The folder from which the deployment tools' paths start. A pipe has none.
    pub top: Option<PathBuf>,
    pub problems: Vec<Problem>,
    pub notes: Vec<String>,
    pub(super) layout: Layout,
    pub(super) listing: Listing,
    /// This is `None` for a revision from Git.
    pub(super) disk: Option<Disk>,
    pub(super) input_positions: HashMap<PathBuf, usize>,
}

#[derive(Clone, Default)]
pub(super) struct Layout {
    /// Nothing outside this folder is read, unless the command line names it.
    pub boundary: PathBuf,
    pub working_folder: PathBuf,
    /// The folder of the new state that stands for [`Revision::top`].
    pub new_top: Option<PathBuf>,
    pub excluded: Option<Gitignore>,
}

#[derive(Default)]
pub(super) struct Disk {
    pub is_repository: bool,
    /// Whether a file that Git ignores counts as absent, as it is for a tool that syncs from Git.
    pub hides_ignored_files: bool,
    pub heeds_ignore_rules: bool,
    pub walked_folders: BTreeSet<PathBuf>,
    pub walked_files: BTreeSet<PathBuf>,
    pub all_files: OnceLock<BTreeSet<PathBuf>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Absent,
    Outside,
}

impl Revision {
    /// Follows the links of an absolute path to a file or folder of this revision.
    pub fn resolve(&self, path: &Path) -> Result<PathBuf, Missing> {
        let path = self.follow_links(path).ok_or(Missing::Absent)?;
        let inner = path.strip_prefix(&self.layout.boundary).map_err(|_| Missing::Outside)?;
        // Git's own folder holds the credentials of a CI job.
        if inner.iter().any(|part| part.eq_ignore_ascii_case(".git")) {
            return Err(Missing::Outside);
        }
        if self.is_file(&path) || self.is_folder(&path) { Ok(path) } else { Err(Missing::Absent) }
    }

    /// Finds a file, but not a folder.
    pub fn file_at(&self, path: &Path) -> Option<PathBuf> {
        self.resolve(path).ok().filter(|path| !self.is_folder(path))
    }

    /// Returns `None` if the links form a cycle.
    pub fn follow_links(&self, path: &Path) -> Option<PathBuf> {
        let parts = |path: &Path| Vec::from_iter(path.iter().rev().map(OsString::from));
        let (mut resolved, mut rest, mut links) = (PathBuf::new(), parts(path), 0);
        while let Some(part) = rest.pop() {
            if part == ".." {
                resolved.pop();
            } else if part != "." {
                resolved.push(part);
                if let Some(target) = self.link_target(&resolved) {
                    links += 1;
                    if links > MAX_LINKS {
                        return None;
                    }
                    resolved.pop();
                    rest.extend(parts(&target));
                }
            }
        }
        Some(resolved)
    }

    pub fn link_target(&self, path: &Path) -> Option<PathBuf> {
        match self.listing.stored.get(path) {
            Some(Stored { is_link: true, id, blobs, .. }) => {
                Some(String::from_utf8(blobs.read(id).ok()?).ok()?.into())
            }
            Some(_) => None,
            None => self.disk.as_ref().and_then(|_| path.read_link().ok()),
        }
    }

    pub(super) fn is_file(&self, path: &Path) -> bool {
        let is_visible = |disk: &Disk| {
            !disk.hides_ignored_files
                || self.input_positions.contains_key(path)
                || disk.walked_files.contains(path)
                || self.listing.tracked.contains(path)
                || self.all_files(disk).contains(path)
        };
        self.listing.stored.contains_key(path)
            || self.disk.as_ref().is_some_and(|it| path.is_file() && is_visible(it))
    }

    /// Git has no empty folders, so one on disk counts only if it holds a file.
    pub fn is_folder(&self, path: &Path) -> bool {
        let has_files = |disk: &Disk| {
            !disk.hides_ignored_files
                || disk::below(&disk.walked_files, path).next().is_some()
                || disk::below(self.all_files(disk), path).next().is_some()
        };
        self.stored_below(path).any(|file| file != path)
            || self.disk.as_ref().is_some_and(|disk| path.is_dir() && has_files(disk))
    }

    /// Lists the files and links at any depth of a resolved folder, in order of name.
    pub fn files_below(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let mut files = BTreeSet::from_iter(self.stored_below(folder).cloned());
        match &self.disk {
            None => {}
            Some(disk) if folder.ancestors().any(|it| disk.walked_folders.contains(it)) => {
                files.extend(disk::below(&disk.walked_files, folder).cloned());
            }
            Some(disk) if disk.hides_ignored_files => {
                files.extend(disk::below(self.all_files(disk), folder).cloned())
            }
            Some(disk) => files.extend(self.walk(disk, folder)),
        }
        files
    }

    fn stored_below<'s>(&'s self, folder: &'s Path) -> impl Iterator<Item = &'s PathBuf> {
        let from_folder = self.listing.stored.range(folder.to_owned()..).map(|(path, _)| path);
        from_folder.take_while(move |path| path.starts_with(folder))
    }

    fn all_files<'d>(&self, disk: &'d Disk) -> &'d BTreeSet<PathBuf> {
        disk.all_files.get_or_init(|| self.walk(disk, &self.layout.boundary))
    }

    /// An unreadable folder is skipped. It lies outside the command line's paths, so whatever needs it reports it as
    /// absent.
    fn walk(&self, disk: &Disk, folder: &Path) -> BTreeSet<PathBuf> {
        disk::files_below(folder, &self.listing, disk.heeds_ignore_rules, &mut Vec::new())
    }

    /// The submodules that could not be read, each with its commit.
    pub fn absent_submodules(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.listing.absent_submodules.iter().map(|(path, commit)| (path.as_path(), commit.as_str()))
    }

    pub fn is_executable(&self, path: &Path) -> bool {
        self.listing.stored.get(path).is_some_and(|it| it.is_executable)
    }

    pub fn is_on_disk(&self) -> bool {
        self.disk.is_some()
    }

    /// Opens a resolved file, and returns its size if that is known.
    pub fn open(&self, path: &Path) -> Result<(Box<dyn Read>, u64)> {
        if let Some(Stored { id, blobs, .. }) = self.listing.stored.get(path) {
            return Ok((Box::new(Cursor::new(blobs.read_file(id, path)?)), 0));
        }
        if path == Path::new(STDIN) {
            return Ok((Box::new(io::stdin().lock()), 0));
        }
        anyhow::ensure!(self.disk.is_some(), "the base does not have it");
        Ok((Box::new(std::fs::File::open(path)?), path.metadata()?.len()))
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let (reader, size) = self.open(path)?;
        check_size(size)?;
        read_bytes(reader)
    }

    /// Names a resolved file or folder.
    pub fn describe(&self, path: &Path) -> File {
        if let Some(&position) = self.input_positions.get(path) {
            return self.inputs[position].clone();
        }
        let Layout { working_folder, new_top, boundary, .. } = &self.layout;
        let top = self.top.as_ref().unwrap_or(boundary);
        let moved =
            new_top.as_ref().zip(path.strip_prefix(top).ok()).map(|(new_top, below)| new_top.join(below));
        let name = |path: &Path| FileName::of(&relative_to(working_folder, path));
        File {
            path: path.to_owned(),
            name: name(path),
            place: name(moved.as_deref().unwrap_or(path)),
            relative: Path::new("/").join(relative_to(top, path)),
            is_named: false,
        }
    }

    /// Finds the path of a file by the name that [`Self::describe`] gave it.
    pub fn path_of(&self, name: &FileName) -> PathBuf {
        let path = self.layout.working_folder.join(name.path().unwrap_or(STDIN));
        self.follow_links(&path).unwrap_or(path)
    }

    /// Whether `--exclude` matches the file's path as it is shown, or its path below the folder that was named.
    pub fn is_excluded(&self, file: &File) -> bool {
        let Some(globs) = &self.layout.excluded else { return false };
        let paths = file.place.path().map(Path::new).into_iter().chain([file.relative.as_path()]);
        paths.map(|path| path.strip_prefix("/").unwrap_or(path)).any(|path| {
            path.file_name().is_some() && globs.matched_path_or_any_parents(path, false).is_ignore()
        })
    }
}
