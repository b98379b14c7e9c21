//! The files of a folder that may hold manifests.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

/// In order of name, without what git ignores and without the folders in `excluded`, which are canonical.
pub fn candidates(
    folder: &Path,
    excluded: &[PathBuf],
) -> impl Iterator<Item = Result<PathBuf, ignore::Error>> + use<> {
    // A tree from `git archive` has no `.git`, and must lose the same files as the checkout it is compared with.
    let in_repository =
        folder.canonicalize().is_ok_and(|path| path.ancestors().any(|it| it.join(".git").exists()));
    let excluded = excluded.to_vec();
    let is_excluded =
        move |path: &Path| !excluded.is_empty() && path.canonicalize().is_ok_and(|it| excluded.contains(&it));
    WalkBuilder::new(folder)
        .hidden(false)
        .ignore(false)
        .require_git(in_repository)
        .parents(in_repository)
        .git_global(in_repository)
        .sort_by_file_name(Ord::cmp)
        .filter_entry(move |entry| {
            entry.file_name() != ".git"
                && !(entry.file_type().is_some_and(|it| it.is_dir()) && is_excluded(entry.path()))
        })
        .build()
        .map(|entry| entry.map(ignore::DirEntry::into_path))
        .filter(|path| path.as_ref().map_or(true, |path| is_candidate(path)))
}

/// A link that leads nowhere is one, so that it is reported. A pipe is not, since reading it would hang.
fn is_candidate(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        && path.metadata().map_or(true, |metadata| metadata.is_file())
}

/// A chart's templates may be valid YAML and still say nothing true before they are rendered.
pub fn is_chart_template(file: &Path) -> bool {
    let is_templates =
        |folder: &Path| folder.ends_with("templates") && folder.with_file_name("Chart.yaml").is_file();
    std::path::absolute(file).is_ok_and(|file| file.ancestors().skip(1).any(is_templates))
}
