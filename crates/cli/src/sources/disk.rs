//! The files in a folder on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::git::Repository;
use super::listing::Listing;
use crate::input::problem::Problem;

/// Lists the files and links at any depth. It leaves out nested Git checkouts other than submodules, and untracked
/// files that Git ignores.
pub fn files_below(
    folder: &Path,
    listing: &Listing,
    heeds_ignore_rules: bool,
    problems: &mut Vec<Problem>,
) -> BTreeSet<PathBuf> {
    let in_repository = Repository::around(folder).is_some();
    let submodules = BTreeSet::from_iter(below(&listing.submodules, folder).cloned());
    let is_other_work_tree = move |entry: &ignore::DirEntry| {
        in_repository
            && is_folder(entry)
            && entry.path().join(".git").exists()
            && !submodules.contains(entry.path())
    };
    let entries = WalkBuilder::new(folder)
        .standard_filters(false)
        .git_ignore(heeds_ignore_rules)
        .git_exclude(heeds_ignore_rules)
        .git_global(heeds_ignore_rules && in_repository)
        .parents(heeds_ignore_rules && in_repository)
        .require_git(in_repository)
        .filter_entry(move |entry| entry.file_name() != ".git" && !is_other_work_tree(entry))
        .build();
    let mut files = BTreeSet::new();
    for entry in entries {
        match entry {
            Ok(entry) if is_folder(&entry) => {}
            Ok(entry) => _ = files.insert(entry.into_path()),
            Err(error) => problems.push(Problem::general(error.to_string())),
        }
    }
    for tracked in below(&listing.tracked, folder) {
        if !files.contains(tracked) && tracked.is_file() {
            files.insert(tracked.clone());
        }
    }
    files
}

pub fn below<'p>(paths: &'p BTreeSet<PathBuf>, folder: &'p Path) -> impl Iterator<Item = &'p PathBuf> {
    paths.range(folder.to_owned()..).take_while(move |path| path.starts_with(folder))
}

fn is_folder(entry: &ignore::DirEntry) -> bool {
    entry.file_type().is_some_and(|it| it.is_dir())
}
