//! The files that Git knows: those of a commit, and those of the index.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::blobs::Blobs;
use super::git::Repository;

const LINK: &str = "120000";
const EXECUTABLE: &str = "100755";
const SUBMODULE: &str = "160000";

#[derive(Default)]
pub struct Listing {
    /// The files that are read from the history, by their absolute paths.
    pub stored: BTreeMap<PathBuf, Stored>,
    /// The files that are tracked, and are read from the disk.
    pub tracked: BTreeSet<PathBuf>,
    /// The submodules that are checked out.
    pub submodules: BTreeSet<PathBuf>,
    /// The submodules whose commit this clone lacks, with that commit.
    pub absent_submodules: BTreeMap<PathBuf, String>,
}

pub struct Stored {
    pub id: String,
    pub is_link: bool,
    pub is_executable: bool,
    pub blobs: Arc<Blobs>,
}

impl Listing {
    pub fn add_commit(&mut self, repository: &Repository, commit: &str) -> Result<()> {
        let blobs = Arc::new(Blobs::of(repository.clone()));
        for entry in repository.read(&["ls-tree", "-r", "-z", "--full-tree", commit])?.split_terminator('\0')
        {
            if let Some((facts, path)) = entry.split_once('\t')
                && let [mode, _, id] = Vec::from_iter(facts.split(' '))[..]
            {
                self.add_stored(repository, &blobs, [mode, id, path]);
            }
        }
        Ok(())
    }

    /// A file that a sparse checkout or an empty submodule lacks is not deleted, so it is read from the history.
    pub fn add_index(&mut self, repository: &Repository) -> Result<()> {
        let blobs = Arc::new(Blobs::of(repository.clone()));
        for entry in repository.read(&["ls-files", "-z", "-t", "--stage"])?.split_terminator('\0') {
            let Some((facts, path)) = entry.split_once('\t') else { continue };
            let [state, mode, id, _] = Vec::from_iter(facts.split(' '))[..] else { continue };
            let on_disk = repository.top.join(path);
            if mode == SUBMODULE && on_disk.join(".git").exists() {
                self.submodules.insert(on_disk);
                repository.submodule(path).map(|submodule| self.add_index(&submodule)).transpose()?;
            } else if mode == SUBMODULE && on_disk.exists() || state == "S" && !on_disk.exists() {
                self.add_stored(repository, &blobs, [mode, id, path]);
            } else if mode != SUBMODULE {
                self.tracked.insert(on_disk);
            }
        }
        Ok(())
    }

    fn add_stored(&mut self, repository: &Repository, blobs: &Arc<Blobs>, [mode, id, path]: [&str; 3]) {
        let (absolute, id) = (repository.top.join(path), id.to_owned());
        if mode != SUBMODULE {
            let [is_link, is_executable] = [LINK, EXECUTABLE].map(|it| mode == it);
            self.stored.insert(absolute, Stored { id, is_link, is_executable, blobs: Arc::clone(blobs) });
        } else if repository.submodule(path).is_none_or(|submodule| self.add_commit(&submodule, &id).is_err())
        {
            self.absent_submodules.insert(absolute, id);
        }
    }
}
