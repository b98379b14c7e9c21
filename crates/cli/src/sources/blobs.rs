//! Reads files from a repository's history one at a time, so that nothing is checked out.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result};

use super::git::Repository;
use super::program::output_of;
use crate::input::decode::check_size;

pub struct Blobs {
    repository: Repository,
    batch: Mutex<Option<Batch>>,
    has_filters: OnceLock<bool>,
}

/// A running `git cat-file --batch`.
struct Batch {
    git: Child,
    answers: BufReader<ChildStdout>,
}

impl Blobs {
    pub fn of(repository: Repository) -> Self {
        Self { repository, batch: Mutex::default(), has_filters: OnceLock::new() }
    }

    /// Reads a file as Git would check it out, which may decrypt it.
    pub fn read_file(&self, id: &str, path: &Path) -> Result<Vec<u8>> {
        if !*self.has_filters.get_or_init(|| self.repository.has_filters()) {
            return self.read(id);
        }
        // Batch mode reports a filtered file's length before filtering, so each such file needs a process of its own.
        let mut git = self.repository.git();
        git.args(["cat-file", "--filters", "--path"]).arg(path.strip_prefix(&self.repository.top)?).arg(id);
        output_of(&mut git)?
            .context("Git cannot read it from the history, perhaps because a filter fails; `git cat-file --filters` says why")
    }

    /// Reads a blob as it is stored.
    pub fn read(&self, id: &str) -> Result<Vec<u8>> {
        let mut slot = self.batch.lock().unwrap_or_else(PoisonError::into_inner);
        // After a failure the process may be in the middle of an answer, so it is not put back.
        let mut batch = slot.take().map_or_else(|| self.start(), Ok)?;
        writeln!(batch.git.stdin.as_mut().context("Git has no input")?, "{id}")?;
        let mut header = String::new();
        batch.answers.read_line(&mut header)?;
        let size = header.split_whitespace().nth(2).and_then(|size| size.parse().ok());
        let size: u64 =
            size.context("Git does not have its content; a partial clone may have to fetch it")?;
        check_size(size)?;
        // A line break follows the content.
        let mut content = vec![0; usize::try_from(size)? + 1];
        batch.answers.read_exact(&mut content)?;
        content.pop();
        *slot = Some(batch);
        Ok(content)
    }

    fn start(&self) -> Result<Batch> {
        let mut command = self.repository.git();
        command.args(["cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut git = command.stderr(Stdio::null()).spawn().context("cannot run git")?;
        let answers = BufReader::new(git.stdout.take().context("Git has no output")?);
        Ok(Batch { git, answers })
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        _ = self.git.kill();
        _ = self.git.wait();
    }
}
