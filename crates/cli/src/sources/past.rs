//! Finds what the command line's paths were at the base, since the change may have moved or removed them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::git::Repository;
use super::location::{Root, relative_to, resolved};
use super::revision::Revision;

/// Maps each renamed file to its path at the base.
pub type Renames = BTreeMap<PathBuf, PathBuf>;

/// Returns the roots of the base. `base` has only its listing so far, and `new` is complete.
pub fn roots(
    repository: &Repository,
    renames: &Renames,
    given: &[Root],
    new: &Revision,
    base: &Revision,
) -> Vec<Root> {
    let mut roots = Vec::new();
    for root in given {
        let path = base.resolve(&without_inner_links(repository, &root.shown)).ok();
        let path = path.or_else(|| earlier_name(&root.path, renames, new));
        roots.extend(path.map(|path| Root { path, ..root.clone() }));
    }

    let covered: HashSet<_> = roots.iter().map(|root| root.path.clone()).collect();
    let is_covered = |path: &Path| path.ancestors().any(|it| covered.contains(it));
    let moved_in = new.inputs.iter().filter_map(|file| Some((renames.get(&file.path)?, file)));
    for (earlier, file) in moved_in.filter(|(earlier, _)| !is_covered(earlier)) {
        let shown = PathBuf::from(file.name.path().unwrap_or_default());
        roots.push(Root {
            path: earlier.clone(),
            place: shown.clone(),
            shown,
            prefix: file.relative.clone(),
        });
    }
    let renamed: HashSet<_> = renames.values().collect();
    for path in missed_by_globs(given, new, base) {
        if !is_covered(&path) && !renamed.contains(&path) {
            let shown = relative_to(&base.layout.working_folder, &path);
            roots.push(Root { path, place: shown.clone(), prefix: shown.clone(), shown });
        }
    }
    roots
}

/// Resolves only the links that lead to the repository. Those inside it may have led elsewhere at the base.
fn without_inner_links(repository: &Repository, path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut starts = Vec::from_iter(absolute.ancestors()).into_iter().rev();
    let inside = starts.find_map(|start| {
        let real = Some(resolved(start)).filter(|it| it.starts_with(&repository.top))?;
        Some(real.iter().chain(absolute.strip_prefix(start).ok()?).collect())
    });
    inside.unwrap_or_else(|| absolute.clone())
}

/// Renames are only a hint, so a failure is treated as finding no renames.
pub fn renames(repository: &Repository, commit: &str) -> Renames {
    let question =
        ["diff-index", "--cached", "-z", "--find-renames", "--name-status", "--diff-filter=R", commit];
    let answer = repository.ask(&question).ok().flatten().unwrap_or_default();
    let fields = Vec::from_iter(answer.split_terminator('\0'));
    let pairs = fields.as_chunks().0.iter();
    pairs.map(|[_, old, new]| (repository.top.join(new), repository.top.join(old))).collect()
}

/// A file or folder that the base lacks was renamed, if its files come from one that no longer exists.
fn earlier_name(path: &Path, renames: &Renames, new: &Revision) -> Option<PathBuf> {
    let mut inside =
        renames.range(path.to_owned()..).map_while(|(now, old)| Some((now.strip_prefix(path).ok()?, old)));
    inside.find_map(|(below, old)| {
        let earlier = old.ancestors().nth(below.iter().count())?;
        (old.ends_with(below) && new.resolve(earlier).is_err()).then(|| earlier.to_owned())
    })
}

/// A shell's glob cannot name what the change removed. So if the paths are all that some glob matches now, the removed
/// paths that it matched at the base count too.
fn missed_by_globs(given: &[Root], new: &Revision, base: &Revision) -> Vec<PathBuf> {
    let mut alike: HashMap<_, Vec<&Path>> = HashMap::new();
    for Root { path, .. } in given {
        alike.entry((path.iter().count(), path.is_dir(), path.extension())).or_default().push(path);
    }
    let mut missed = Vec::new();
    for ((depth, is_folder, extension), paths) in alike {
        // A single folder is the usual argument, and does not suggest a glob.
        if is_folder && paths.len() == 1 {
            continue;
        }
        let (pattern, named) = (pattern_of(&paths), HashSet::<_>::from_iter(paths.iter().copied()));
        let fits = |path: &&Path| {
            let is_visible = |part: &OsStr| !part.as_encoded_bytes().starts_with(b".");
            let mut parts = pattern.iter().zip(*path);
            parts.all(|(wanted, part)| wanted.map_or_else(|| is_visible(part), |wanted| wanted == part))
                && path.extension() == extension
        };
        let matches = base.listing.stored.keys().filter_map(|file| {
            let extra = file.iter().count().checked_sub(depth).filter(|extra| (*extra > 0) == is_folder)?;
            file.ancestors().nth(extra).filter(fits)
        });
        let mut others = Vec::from_iter(matches.filter(|path| !named.contains(path)));
        others.dedup();
        if others.iter().all(|path| new.resolve(path).is_err()) {
            missed.extend(others.into_iter().map(Path::to_owned));
        }
    }
    missed.sort();
    missed
}

/// The parts that the paths share, with `None` for a wildcard. The paths have the same number of parts.
fn pattern_of<'p>(paths: &[&'p Path]) -> Vec<Option<&'p OsStr>> {
    let mut pattern = Vec::from_iter(paths[0].iter().map(Some));
    for path in paths {
        for (wanted, part) in pattern.iter_mut().zip(*path) {
            wanted.take_if(|wanted| *wanted != part);
        }
    }
    if let (true, Some(last)) = (paths.len() == 1, pattern.last_mut()) {
        *last = None;
    }
    pattern
}
