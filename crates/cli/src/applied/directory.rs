//! A folder of plain manifests, as Argo CD and Fleet apply it.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::contents::Contents;
use super::reader::Reader;

/// The files at any depth that end in one of the extensions and pass the test, which gets their path below the folder.
pub fn files(
    reader: &Reader,
    folder: &Path,
    extensions: &[&str],
    is_taken: impl Fn(&Path) -> bool,
) -> Vec<PathBuf> {
    let is_wanted = |file: &&PathBuf| {
        file.extension().is_some_and(|it| extensions.iter().any(|known| it == *known))
            && file.strip_prefix(folder).is_ok_and(&is_taken)
    };
    let all = reader.revision.files_below(folder);
    all.iter().filter(is_wanted).filter_map(|file| reader.revision.file_at(file)).collect()
}

pub fn read(reader: &Reader, files: &[PathBuf]) -> Contents {
    let parts: Vec<_> = files.par_iter().map(|file| Contents::clone(&reader.manifests(file))).collect();
    parts.into_iter().collect()
}
