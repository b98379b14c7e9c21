//! A temporary root folder, which stands for a machine's disk or for a container.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kube_binaries::build::Build;
use kube_binaries::process::{Outcome, Process};
use tempfile::TempDir;

/// By absolute path.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// The mounts exist only in the child's namespace, so removing the folder cannot reach through them.
const ENTER: &str = r#"
root=$1 build=$2
shift 2
mkdir -p "$root/tmp"
for shared in /dev /proc /lib /lib64 "$build"; do
  [ -e "$shared" ] || continue
  mkdir -p "$root$shared"
  mount --rbind "$shared" "$root$shared"
done
exec chroot "$root" "$@"
"#;

/// What `mount` and `chroot` are found by.
const PATH: &str = "/usr/sbin:/usr/bin:/sbin:/bin";

pub struct Jail(TempDir);

impl Jail {
    pub fn with(files: &Files) -> Result<Self> {
        let jail = Self(tempfile::tempdir()?);
        for (path, content) in files {
            let path = jail.outside(path)?;
            fs::create_dir_all(path.parent().context("a file has no name")?)?;
            fs::write(path, content)?;
        }
        Ok(jail)
    }

    /// Runs a program of the build until it exits or prints the awaited text.
    pub fn run(&self, build: &Build, line: &[String], awaited: Option<&str>) -> Result<Outcome> {
        let (program, arguments) = line.split_first().context("a command is empty")?;
        let programs = build.folder()?;
        let mut command = Command::new("unshare");
        command.env_clear().env("PATH", PATH).args(["--mount", "sh", "-euc", ENTER, "sh"]).arg(self.0.path());
        command
            .arg(programs.parent().context("a build has no prefix")?)
            .arg(programs.join(program))
            .args(arguments);
        Process::start(command)?.wait(awaited)
    }

    /// The files at or below a path.
    pub fn files(&self, path: &Path) -> Result<Files> {
        let outside = self.outside(path)?;
        let mut files = Files::new();
        if outside.is_file() {
            files.insert(path.components().collect(), fs::read(outside)?);
        } else if outside.is_dir() {
            for entry in fs::read_dir(outside)? {
                files.extend(self.files(&path.join(entry?.file_name()))?);
            }
        }
        Ok(files)
    }

    fn outside(&self, path: &Path) -> Result<PathBuf> {
        ensure!(
            path.components().all(|part| part != Component::ParentDir),
            "{} may leave the root",
            path.display()
        );
        Ok(self.0.path().join(path.strip_prefix("/").unwrap_or(path)))
    }
}
