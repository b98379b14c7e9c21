//! Decides which state of the repository `--base-ref` means.

use anyhow::{Context, Result, ensure};
use kit::text::quoted;

use super::git::Repository;
use super::program::shell_word;

const HEAD: &str = "HEAD";

pub struct Base {
    /// The id of a commit or a tree.
    pub id: String,
    /// A note for the user, if this is not the revision that they named.
    pub note: Option<String>,
}

/// Finds the merge base of the revision and HEAD, so that objects added to the revision since then do not look deleted.
/// A tree has no history, and is taken as it is.
pub fn resolve(repository: &Repository, revision: &str) -> Result<Base> {
    let is_shallow = repository.read(&["rev-parse", "--is-shallow-repository"])? == "true";
    let head = find(repository, HEAD, "commit")?;
    let revision = other_side(repository, revision, head.as_deref())?;
    let (Some(commit), Some(head)) = (find(repository, revision, "commit")?, head) else {
        return Ok(Base { id: require(repository, revision, "tree")?, note: None });
    };

    // While a merge is being committed, the files hold both of its sides.
    let merging = find(repository, "MERGE_HEAD", "commit")?;
    let mut question = vec!["merge-base", &commit, &head];
    question.extend(merging.as_deref());
    match repository.ask(&question)? {
        Some(id) if id != commit => {
            let note = format!(
                "{} has commits that HEAD lacks, so the base is their merge base, {id:.12}",
                quoted(revision)
            );
            return Ok(Base { id, note: Some(note) });
        }
        Some(_) => {}
        None => ensure!(
            !is_shallow || is_parent(repository, &commit, &head)?,
            "this shallow clone has no merge base of {} and HEAD; run `git fetch --unshallow`, or compare with that \
             revision itself by giving {}",
            quoted(revision),
            shell_word(format!("{revision}^{{tree}}"))
        ),
    }
    Ok(Base { id: commit, note: None })
}

/// Takes `A` from `A...B`. The new state is always the files on disk, so `B` must be what is checked out.
fn other_side<'r>(repository: &Repository, revision: &'r str, head: Option<&str>) -> Result<&'r str> {
    let Some((left, right)) = revision.split_once("...") else { return Ok(revision) };
    let [left, right] = [left, right].map(|side| if side.is_empty() { HEAD } else { side });
    if left == HEAD {
        return Ok(right);
    }
    ensure!(
        Some(require(repository, right, "commit")?.as_str()) == head,
        "bulkhead checks the files on disk, and {} is not checked out; check it out, or give only {}",
        quoted(right),
        quoted(left)
    );
    Ok(left)
}

fn find(repository: &Repository, revision: &str, object_type: &str) -> Result<Option<String>> {
    let verify = |name: &str| repository.ask(&["rev-parse", "--verify", "--end-of-options", name]);
    // This takes two steps, because a suffix would become part of the path in `main:clusters`.
    verify(revision)?.map_or(Ok(None), |id| verify(&format!("{id}^{{{object_type}}}")))
}

fn require(repository: &Repository, revision: &str, object_type: &str) -> Result<String> {
    find(repository, revision, object_type)?.with_context(|| {
        format!("Git has no revision {}; a shallow clone may have to fetch it", quoted(revision))
    })
}

/// A commit still names its parents where a shallow clone hides them from `merge-base`.
fn is_parent(repository: &Repository, parent: &str, child: &str) -> Result<bool> {
    let commit = repository.read(&["cat-file", "commit", child])?;
    let mut headers = commit.lines().take_while(|line| !line.is_empty());
    Ok(headers.any(|line| line.strip_prefix("parent ") == Some(parent)))
}
