//! What only Git knows: the files that it tracks, and their earlier states.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kit::text::quoted;
use tempfile::TempDir;

use super::STDIN;
use super::program::output_of;
use super::walk::Root;

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    // Neither a repository's file monitor nor its large files have any part in this.
    command.arg("-C").arg(folder).args(["-c", "core.fsmonitor=false"]).env("GIT_LFS_SKIP_SMUDGE", "1");
    command
}

fn text_of(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8_lossy(&output_of(command)?).trim_end_matches('\n').to_owned())
}

pub fn is_in_repository(folder: &Path) -> bool {
    folder.canonicalize().is_ok_and(|path| path.ancestors().any(|it| it.join(".git").exists()))
}

pub fn tracked_but_ignored(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed =
        text_of(git(folder).args(["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"]))?;
    Ok(listed.split_terminator('\0').map(|file| folder.join(file)).collect())
}

/// A revision of a repository, in a temporary folder. It is whole, since links and kustomizations lead anywhere.
pub struct Checkout {
    /// One for each path, whether or not the revision has it.
    pub roots: Vec<Root>,
    _folder: TempDir,
}

impl Checkout {
    pub fn of(revision: &str, paths: &[PathBuf]) -> Result<Self> {
        ensure!(
            paths.iter().all(|path| path != Path::new(STDIN)),
            "standard input has no past in Git; use --base"
        );
        let resolved = paths.iter().map(|path| resolved(path)).collect::<Result<Vec<_>>>()?;
        let first = resolved.iter().flat_map(|path| path.ancestors()).find(|path| path.is_dir());
        let top = PathBuf::from(text_of(
            git(first.unwrap_or(Path::new("."))).args(["rev-parse", "--show-toplevel"]),
        )?);
        let tree = text_of(git(&top).args([
            "rev-parse",
            "--verify",
            "--end-of-options",
            &format!("{revision}^{{tree}}"),
        ]))
        .ok()
        .with_context(|| {
            format!("Git has no revision {}; a shallow clone may have to fetch it", quoted(revision))
        })?;

        let folder = TempDir::with_prefix("bulkhead")?;
        let (index, files) = (folder.path().join("index"), folder.path().join("files"));
        std::fs::create_dir(&files)?;
        for step in [["read-tree", &tree], ["checkout-index", "--all"]] {
            output_of(git(&top).env("GIT_INDEX_FILE", &index).arg("--work-tree").arg(&files).args(step))?;
        }
        // What a sparse checkout lacks has not been deleted.
        let listed = text_of(git(&top).args(["ls-files", "-z", "-t"]))?;
        for sparse in listed
            .split('\0')
            .filter_map(|entry| entry.strip_prefix("S "))
            .filter(|it| !top.join(it).exists())
        {
            _ = std::fs::remove_file(files.join(sparse));
        }
        let mut roots = Vec::new();
        for (root, path) in Root::all(paths).into_iter().zip(resolved) {
            let below = path.strip_prefix(top.canonicalize()?);
            let below =
                below.ok().with_context(|| format!("{} is not in the repository", root.shown.display()))?;
            roots.push(Root { path: files.join(below), ..root });
        }
        Ok(Self { roots, _folder: folder })
    }
}

/// With links resolved, as far as it exists: the change may have removed it.
fn resolved(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let resolve = |start: &Path| {
        Some(start.canonicalize().ok()?.iter().chain(path.strip_prefix(start).ok()?).collect())
    };
    path.ancestors().find_map(resolve).context("the working folder has gone")
}
