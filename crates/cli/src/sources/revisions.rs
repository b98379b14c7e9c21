//! Opens the revisions that the command line's options name, and lists the files of each that may hold objects.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::base_ref;
use super::disk;
use super::git::Repository;
use super::location::{File, Root, STDIN, common_ancestor, resolved};
use super::options::Sources;
use super::past;
use super::revision::{Disk, Layout, Revision};
use crate::input::templates;

pub struct Revisions {
    pub new: Revision,
    pub base: Option<Revision>,
    pub context: Revision,
    /// The folder of `--charts`.
    pub pulled: Option<Revision>,
    /// The addresses of the repository's remotes.
    pub remotes: Vec<String>,
}

impl Revisions {
    pub fn open(args: &Sources) -> Result<Self> {
        let all_paths = args.paths.iter().chain(&args.base).chain(&args.context);
        ensure!(
            all_paths.filter(|path| *path == Path::new(STDIN)).count() <= 1,
            "standard input (-) can be read only once"
        );
        let layout = Layout { working_folder: resolved(Path::new(".")), ..Layout::default() };
        let context_roots = Root::all(&args.context);
        let mut context = on_disk(args, &context_roots, top_of(&context_roots), layout.clone());
        context.list_inputs(&context_roots, &[], |_| false);

        let layout = Layout { excluded: exclusions(&args.exclude)?, ..layout };
        let (roots, mut old_roots) = (Root::all(&args.paths), Root::all(&args.base));
        let (top, old_top) =
            if args.base.is_empty() { (top_of(&roots), None) } else { tops_of(&roots, &old_roots) };
        let mut new = on_disk(args, &roots, top.clone(), layout.clone());
        let left_out = Vec::from_iter(args.base.iter().chain(&args.context).chain(&args.charts).cloned());
        let mut base = None;
        if let Some(revision) = &args.base_ref {
            base = Some(from_git(revision, &roots, &left_out, &mut new).context("--base-ref")?);
        } else {
            new.list_inputs(&roots, &left_out, |_| false);
        }
        if !args.base.is_empty() {
            place_among(&args.paths, &mut old_roots);
            let mut old = on_disk(args, &old_roots, old_top, Layout { new_top: top, ..layout.clone() });
            // A copy without `.git` has no index to say which ignored files are tracked.
            old.disk
                .iter_mut()
                .for_each(|disk| disk.heeds_ignore_rules = repository_of(&old_roots).is_some());
            old.list_inputs(&old_roots, &args.paths, |_| false);
            base = Some(old);
        }
        base.iter_mut().for_each(|base| base.drop_what_is_passed_over(&new));

        let pulled = args.charts.as_deref().map(|folder| pulled(folder, layout)).transpose()?;
        let remotes = repository_of(&roots).map(|repository| repository.remotes()).unwrap_or_default();
        Ok(Self { new, base, context, pulled, remotes })
    }
}

fn on_disk(args: &Sources, roots: &[Root], top: Option<PathBuf>, layout: Layout) -> Revision {
    let repository = repository_of(roots);
    let boundary = match (&repository, &top) {
        (Some(repository), _) => repository.top.clone(),
        (None, _) if args.kustomize => PathBuf::from("/"),
        (None, Some(top)) if !args.base.is_empty() || !top.starts_with(&layout.working_folder) => top.clone(),
        (None, _) => layout.working_folder.clone(),
    };
    let hides_ignored_files = repository.is_some() && !args.kustomize;
    let is_repository = repository.is_some();
    let disk = Disk { is_repository, hides_ignored_files, heeds_ignore_rules: true, ..Disk::default() };
    let mut revision =
        Revision { top, layout: Layout { boundary, ..layout }, disk: Some(disk), ..Revision::default() };
    let mut asked = HashSet::new();
    for repository in roots.iter().filter(|it| !it.is_stream()).filter_map(|it| Repository::around(&it.path))
    {
        if asked.insert(repository.top.clone())
            && let Err(error) = revision.listing.add_index(&repository)
        {
            revision.notes.push(format!("tracked files that match an ignore rule were not read: {error}"));
        }
    }
    revision
}

/// Also lists the inputs of the new state, because the base decides which of its absent files matter.
fn from_git(revision: &str, roots: &[Root], left_out: &[PathBuf], new: &mut Revision) -> Result<Revision> {
    ensure!(
        roots.iter().all(|it| it.path != Path::new(STDIN)),
        "standard input has no history in Git; use --base"
    );
    let first = roots.first().context("no path is given")?;
    let repository = Repository::around(&first.path)
        .with_context(|| format!("{} is not a git repository, nor inside one", first.shown.display()))?;
    for root in roots {
        ensure!(root.path.starts_with(&repository.top), "{} is not in the repository", root.shown.display());
    }
    let base_ref::Base { id, note } = base_ref::resolve(&repository, revision)?;
    let layout = Layout { boundary: repository.top.clone(), ..new.layout.clone() };
    let mut base =
        Revision { top: new.top.clone(), layout, notes: Vec::from_iter(note), ..Revision::default() };
    base.listing.add_commit(&repository, &id)?;

    // A partial clone has to fetch each file that a sparse checkout lacks, so only the changed ones are read.
    let is_same = |(path, now): &(&PathBuf, &super::listing::Stored)| {
        base.listing.stored.get(*path).is_some_and(|old| old.id == now.id)
    };
    let mut unneeded: HashSet<_> =
        new.listing.stored.iter().filter(is_same).map(|(path, _)| path.clone()).collect();
    if !unneeded.is_empty() && !repository.is_partial() {
        unneeded.clear();
    }
    if unneeded.iter().any(|path| may_hold_objects(path) && roots.iter().any(|it| path.starts_with(&it.path)))
    {
        let note = "this sparse, partial clone lacks some manifests, so the holders and objects in them were not seen";
        base.notes.push(note.to_owned());
    }
    // A path may be new in the change, or removed by it.
    let is_removed = |root: &&Root| {
        new.resolve(&root.path).is_err() && !root.path.is_file() && base.resolve(&root.path).is_ok()
    };
    let present = Vec::from_iter(roots.iter().filter(|root| !is_removed(root)).cloned());
    new.list_inputs(&present, left_out, |path| !unneeded.contains(path));
    let is_whole = roots.iter().any(|root| root.path == repository.top);
    let renames = if is_whole { past::Renames::new() } else { past::renames(&repository, &id) };
    let old_roots = past::roots(&repository, &renames, roots, new, &base);
    base.list_inputs(&old_roots, &[], |path| !unneeded.contains(path));
    for (now, earlier) in &renames {
        if base.input_positions.contains_key(earlier) && !roots.iter().any(|root| now.starts_with(&root.path))
        {
            new.moved_out.push((base.describe(earlier), new.describe(now).name));
        }
    }
    Ok(base)
}

fn pulled(folder: &Path, layout: Layout) -> Result<Revision> {
    ensure!(folder.is_dir(), "--charts: {} is not a folder", folder.display());
    let top = resolved(folder);
    let layout = Layout { boundary: top.clone(), excluded: None, ..layout };
    Ok(Revision { top: Some(top), layout, disk: Some(Disk::default()), ..Revision::default() })
}

impl Revision {
    /// `left_out` applies only inside a root. Of the files in Git's history, only the wanted ones are listed.
    fn list_inputs(&mut self, roots: &[Root], left_out: &[PathBuf], is_wanted: impl Fn(&Path) -> bool) {
        let left_out: HashSet<_> = left_out.iter().filter_map(|path| path.canonicalize().ok()).collect();
        for root in roots {
            if !(self.is_folder(&root.path) || self.is_on_disk() && root.path.is_dir()) {
                let path = if root.is_stream() { root.shown.clone() } else { root.path.clone() };
                self.add_input(root.file(Path::new(""), path));
                continue;
            }
            if let Some(disk) = &mut self.disk {
                let files =
                    disk::files_below(&root.path, &self.listing, disk.heeds_ignore_rules, &mut self.problems);
                disk.walked_files.extend(files);
                disk.walked_folders.insert(root.path.clone());
            }
            let is_left_out = |path: &Path| {
                !left_out.is_empty()
                    && path.ancestors().any(|it| left_out.contains(it) && !root.path.starts_with(it))
            };
            for path in self.files_below(&root.path) {
                if !is_left_out(&path) && (!self.listing.stored.contains_key(&path) || is_wanted(&path)) {
                    self.add_found(root, path);
                }
            }
        }
    }

    fn add_found(&mut self, root: &Root, path: PathBuf) {
        let file = |real| root.file(path.strip_prefix(&root.path).unwrap_or(&path), real);
        let is_link = self.link_target(&path).is_some();
        let real =
            if is_link { self.follow_links(&path).unwrap_or_else(|| path.clone()) } else { path.clone() };
        let is_in_repository = self.disk.as_ref().is_none_or(|disk| disk.is_repository);
        if is_link && self.is_folder(&real) {
            self.linked_folders.push(file(real));
        } else if !may_hold_objects(&path) {
        } else if is_link && is_in_repository && self.resolve(&path) == Err(super::revision::Missing::Outside)
        {
            self.outside_links.push(file(real));
        } else if self.is_on_disk() && real.metadata().is_ok_and(|it| !it.is_file()) {
            // Reading a pipe would hang.
        } else if self.is_on_disk() || self.is_file(&real) {
            // A link that leads nowhere is listed, so that it is reported.
            self.add_input(file(real));
        }
    }

    fn add_input(&mut self, file: File) {
        if !self.input_positions.contains_key(&file.path) {
            self.input_positions.insert(file.path.clone(), self.inputs.len());
            self.inputs.push(file);
        }
    }

    /// Drops the files that the new state has and does not read, so that their objects do not look deleted.
    fn drop_what_is_passed_over(&mut self, new: &Self) {
        let read: BTreeSet<_> =
            new.inputs.iter().chain(&new.outside_links).filter_map(|it| it.place.path()).collect();
        let is_passed_over = |place: &str| {
            !read.contains(place)
                && Path::new(place)
                    .canonicalize()
                    .is_ok_and(|it| it.is_file() && !new.input_positions.contains_key(&it))
        };
        self.input_positions.clear();
        for file in std::mem::take(&mut self.inputs) {
            let has_counterpart = !self.is_on_disk() || file.place != file.name;
            if !(has_counterpart && file.place.path().is_some_and(is_passed_over)) {
                self.add_input(file);
            }
        }
    }
}

fn may_hold_objects(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        || is_kustomization(path)
        || templates::has_template_suffix(path)
        || templates::is_program(path)
}

pub const KUSTOMIZATION_FILES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

pub fn is_kustomization(file: &Path) -> bool {
    KUSTOMIZATION_FILES.iter().any(|name| file.ends_with(name))
}

/// The repository that holds all the roots.
fn repository_of(roots: &[Root]) -> Option<Repository> {
    Repository::around(shared_folder(roots)?)
}

fn shared_folder(roots: &[Root]) -> Option<&Path> {
    common_ancestor(roots.iter().filter(|root| !root.is_stream()).map(Root::folder))
}

fn top_of(roots: &[Root]) -> Option<PathBuf> {
    repository_of(roots).map(|it| it.top).or_else(|| shared_folder(roots).map(Path::to_owned))
}

/// Finds the top folders of two copies of a repository by removing the common end of their paths, as in `new/clusters`
/// and `old/clusters`.
fn tops_of(roots: &[Root], old_roots: &[Root]) -> (Option<PathBuf>, Option<PathBuf>) {
    let Some((new, old)) = shared_folder(roots).zip(shared_folder(old_roots)) else { return (None, None) };
    if new == old {
        return (top_of(roots), top_of(old_roots));
    }
    let is_top = |(new, old): &(&Path, &Path)| {
        new.file_name() != old.file_name() || [new, old].iter().any(|it| it.join(".git").exists())
    };
    let (new, old) = new.ancestors().zip(old.ancestors()).find(is_top).unwrap_or((new, old));
    (Some(new.to_owned()), Some(old.to_owned()))
}

/// Gives each path of `--base` the name of the new path that it stands for.
fn place_among(paths: &[PathBuf], old_roots: &mut [Root]) {
    let by_name: HashMap<_, _> = paths.iter().rev().filter_map(|it| Some((it.file_name()?, it))).collect();
    let is_single = old_roots.len() == 1;
    for old in old_roots {
        let counterpart = match paths {
            [only] if is_single => {
                Some(only).filter(|it| if old.path.is_dir() { it.is_dir() } else { it.is_file() }).cloned()
            }
            [folder] if folder.is_dir() => Some(folder.join(&old.prefix)),
            _ => by_name.get(old.prefix.as_os_str()).map(|path| (*path).clone()),
        };
        old.place = counterpart.unwrap_or_else(|| old.shown.clone());
    }
}

fn exclusions(globs: &[String]) -> Result<Option<Gitignore>> {
    let mut builder = GitignoreBuilder::new("");
    for glob in globs {
        builder.add_line(None, glob.trim_start_matches("./")).context("--exclude")?;
    }
    Ok(Some(builder.build()?).filter(|it| !it.is_empty()))
}
