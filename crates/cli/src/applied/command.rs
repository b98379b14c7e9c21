//! `--render-with`: the user's own command gives the objects of a revision.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::contents::Contents;
use super::tools::Tools;
use crate::input::problem::FileName;
use crate::input::read_text;
use crate::sources::{File, Revision, outside_any_hook};

/// Runs the command in a resolved folder. Its errors are not shown, because they may quote a Secret.
pub fn run(tools: Tools<'_>, line: &str, folder: &Path) -> Result<(File, Contents)> {
    let revision = &tools.reader.revision;
    let start = match revision.is_on_disk() {
        true => folder.to_owned(),
        false => {
            write_out(revision, tools.renderers.scratch().context("cannot make a temporary folder")?, folder)?
        }
    };
    let mut shell = Command::new("sh");
    outside_any_hook(&mut shell)
        .args(["-c", line])
        .current_dir(start)
        .stdin(Stdio::null())
        .stderr(Stdio::null());
    let output = shell.output().context("cannot run sh")?;
    ensure!(output.status.success(), "the command failed with {}; run it by hand to see why", output.status);
    let name = FileName::Path("<rendered>".into());
    let file =
        File { path: folder.to_owned(), place: name.clone(), name, relative: PathBuf::new(), is_named: true };
    let contents = tools.reader.built(&file, read_text(output.stdout.as_slice())?, &tools.reader.namespace);
    Ok((file, contents))
}

/// A command may read any file, so all of a revision from Git is written out. Returns the copy of `folder`.
fn write_out(revision: &Revision, scratch: &Path, folder: &Path) -> Result<PathBuf> {
    let top = revision.top.as_deref().context("the base has no files")?;
    let copy_of = |path: &Path| Ok::<_, anyhow::Error>(scratch.join("base").join(path.strip_prefix(top)?));
    let (links, files): (Vec<_>, _) =
        revision.files_below(top).into_iter().partition(|it| revision.link_target(it).is_some());
    // Links come last, so that no file is written through a link.
    for path in files.iter().chain(&links) {
        let copy = copy_of(path)?;
        fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
        #[cfg(unix)]
        if let Some(target) = revision.link_target(path) {
            std::os::unix::fs::symlink(target, copy)?;
            continue;
        }
        // A large file that this clone lacks matters only if the command reads it.
        let Ok(content) = revision.read(path) else { continue };
        fs::write(&copy, content)?;
        #[cfg(unix)]
        if revision.is_executable(path) {
            fs::set_permissions(copy, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
    }
    copy_of(folder)
}
