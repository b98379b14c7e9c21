//! Finds the Git repository of a folder, and runs Git in it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::program::{output_of, shell_word};

/// These say where a repository keeps its history.
const HISTORY_VARIABLES: [&str; 3] = ["GIT_DIR", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"];
const WORK_TREE_VARIABLE: &str = "GIT_WORK_TREE";
const OTHER_VARIABLES: [&str; 5] =
    [WORK_TREE_VARIABLE, "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_IMPLICIT_WORK_TREE", "GIT_SHALLOW_FILE"];

/// Removes the variables that Git gives a hook. With them, Git would act on the hook's repository wherever it ran, and
/// would take its working folder for the top of the work tree.
pub fn outside_any_hook(command: &mut Command) -> &mut Command {
    HISTORY_VARIABLES.into_iter().chain(OTHER_VARIABLES).fold(command, Command::env_remove)
}

#[derive(Clone)]
pub struct Repository {
    /// The top of the work tree, with links resolved.
    pub top: PathBuf,
    /// Whether the environment says where the history is, because the work tree has no `.git`.
    is_named: bool,
    /// Where the history of a submodule is, if that is not checked out.
    history: Option<PathBuf>,
}

impl Repository {
    /// Finds the repository of a path whose links are resolved. The nearest `.git` decides, unless the environment
    /// names a work tree that is nearer, or there is no `.git` at all.
    pub fn around(path: &Path) -> Option<Self> {
        let found = path.ancestors().find(|it| it.join(".git").exists());
        let named = match (env::var_os("GIT_DIR"), env::var_os(WORK_TREE_VARIABLE)) {
            (Some(_), Some(work_tree)) => Path::new(&work_tree).canonicalize().ok(),
            (Some(_), None) if found.is_none() => Path::new(".").canonicalize().ok(),
            _ => None,
        };
        match named {
            Some(top) if path.starts_with(&top) && found.is_none_or(|found| top.starts_with(found)) => {
                Some(Self { top, is_named: true, history: None })
            }
            _ => found.map(|top| Self { top: top.to_owned(), is_named: false, history: None }),
        }
    }

    /// Finds the submodule at this path. Git keeps the history of one that was removed.
    pub fn submodule(&self, path: &str) -> Option<Self> {
        let top = self.top.join(path);
        if top.join(".git").exists() {
            return Some(Self { top, is_named: false, history: None });
        }
        let history = self.ask(&["rev-parse", "--git-path", &format!("modules/{path}")]).ok()??;
        let history = Some(self.top.join(history)).filter(|it| it.is_dir())?;
        Some(Self { top, is_named: false, history: Some(history) })
    }

    /// Whether a filter other than Git LFS may change a file as it is checked out.
    pub fn has_filters(&self) -> bool {
        self.settings(r"^filter\..*\.(smudge|process)$")
            .iter()
            .any(|(key, _)| !key.starts_with("filter.lfs."))
    }

    pub fn remotes(&self) -> Vec<String> {
        self.settings(r"^remote\..*\.url$").into_iter().map(|(_, address)| address).collect()
    }

    fn settings(&self, pattern: &str) -> Vec<(String, String)> {
        let answer = self.ask(&["config", "--get-regexp", pattern]).ok().flatten().unwrap_or_default();
        let pairs = answer.lines().filter_map(|line| line.split_once(' '));
        pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
    }

    pub fn is_partial(&self) -> bool {
        !self.settings(r"^(remote\..*\.promisor|extensions\.partialclone)$").is_empty()
    }

    pub fn git(&self) -> Command {
        let mut command = Command::new("git");
        outside_any_hook(&mut command);
        if let Some(history) = &self.history {
            command.env("GIT_DIR", history).env(WORK_TREE_VARIABLE, history);
        }
        if self.is_named {
            // The variables may be relative to our working folder, which `-C` changes.
            let absolute = |name| Some((name, std::path::absolute(env::var_os(name)?).ok()?));
            command
                .envs(HISTORY_VARIABLES.into_iter().filter_map(absolute))
                .env(WORK_TREE_VARIABLE, &self.top);
        }
        // If `.git` is damaged, Git must fail rather than find a repository further up.
        command.envs(self.top.parent().map(|parent| ("GIT_CEILING_DIRECTORIES", parent)));
        // The repository's file system monitor and Git LFS are not needed here.
        command.arg("-C").arg(self.history.as_ref().unwrap_or(&self.top));
        command.args(["-c", "core.fsmonitor=false"]).env("GIT_LFS_SKIP_SMUDGE", "1");
        command
    }

    /// Returns what Git prints, or `None` if it fails.
    pub fn ask(&self, arguments: &[&str]) -> Result<Option<String>> {
        let output = output_of(self.git().args(arguments)).context("cannot run git")?;
        Ok(output.map(|it| String::from_utf8_lossy(&it).trim_end_matches('\n').to_owned()))
    }

    /// Works like [`Self::ask`], for a command that should succeed in any repository that Git can open.
    pub fn read(&self, arguments: &[&str]) -> Result<String> {
        self.ask(arguments)?.with_context(|| {
            format!(
                "Git cannot read the repository, perhaps because another user owns it; `git -C {} status` says why",
                shell_word(&self.top)
            )
        })
    }
}
