//! Decides which of the holders' URLs refer to the repository that is being checked. A clone may have any remote or
//! none, so the paths that exist here count as evidence too.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use kit::json::Json;
use kit::unfilled::is_unknown;

use crate::input::Name;
use crate::sources::Revision;

/// Repositories are told apart by the last part of their address, so that a fork or a mirror counts as the same.
#[derive(Default)]
pub struct OwnRepository {
    /// The repositories that are a Git remote of this clone, or from which Flux was bootstrapped.
    certain: HashSet<String>,
    /// The repositories in which holders name paths that also exist here.
    likely: HashSet<String>,
}

impl OwnRepository {
    /// Takes the objects as written in their files, each with its revision.
    pub fn among<'a>(objects: impl Iterator<Item = (&'a Revision, Json<'a>)>, remotes: &[String]) -> Self {
        let (mut own, remotes) =
            (Self::default(), HashSet::<_>::from_iter(remotes.iter().map(|it| name_of(it))));
        for (revision, object) in objects.filter(|(_, it)| can_name_repositories(*it)) {
            let Name { kind, name, .. } = Name::of(object);
            for (address, path) in
                places_in(object).into_iter().filter(|(it, _)| !it.is_empty() && !is_unfilled(it))
            {
                let address = name_of(address);
                if remotes.contains(&address) || (kind, name) == ("GitRepository", "flux-system") {
                    own.certain.insert(address);
                } else if !is_top(fixed_folder(path)) && find(revision, fixed_folder(path)).is_some() {
                    own.likely.insert(address);
                }
            }
        }
        own
    }

    /// Finds a path, if the address refers to the repository that is being checked. The address is `None` if it is not
    /// known.
    pub fn locate(
        &self,
        revision: &Revision,
        address: Option<&str>,
        path: &str,
        holder: &Path,
    ) -> Option<PathBuf> {
        let name = address.filter(|it| !is_unfilled(it)).map(name_of);
        let is_own = match &name {
            Some(name) if !self.certain.is_empty() => self.certain.contains(name),
            // Every repository has a top folder, so that path is no evidence.
            Some(name) if is_top(path) => {
                self.likely.contains(name) || holder.parent() == revision.top.as_deref()
            }
            _ => true,
        };
        if is_own { find(revision, path) } else { None }
    }

    /// Whether the address is known to be this repository's, even if the path in question does not exist.
    pub fn includes(&self, address: &str) -> bool {
        let name = name_of(address);
        self.certain.contains(&name) || self.certain.is_empty() && self.likely.contains(&name)
    }
}

fn can_name_repositories(object: Json<'_>) -> bool {
    const KINDS: [&str; 6] =
        ["GitRepository", "Kustomization", "FluxInstance", "Application", "ApplicationSet", "GitRepo"];
    KINDS.contains(&object.text_at("kind"))
}

/// The paths that an object names, each with the address of its repository. Either may be empty.
pub fn places_in(object: Json<'_>) -> Vec<(&str, &str)> {
    if !can_name_repositories(object) {
        return Vec::new();
    }
    let spec = object.get("spec");
    let mut places = Vec::from([spec, spec.get("sync")].map(|it| (it.text_at("url"), it.text_at("path"))));
    places.extend(spec.get("paths").items().filter_map(|path| Some((spec.text_at("repo"), path.as_str()?))));
    let mut unread = vec![spec];
    while let Some(value) = unread.pop() {
        unread.extend(value.items().chain(value.members().map(|(_, member)| member)));
        if let Some(address) = value.get("repoURL").as_str() {
            let patterns = ["directories", "files"].into_iter().flat_map(|key| value.get(key).items());
            places.extend(patterns.chain([value]).map(|it| (address, it.text_at("path"))));
        }
    }
    places
}

/// The folders of a path or a pattern that come before its first wildcard, variable or action.
pub fn fixed_folder(pattern: &str) -> &str {
    match pattern.find(['*', '?', '[', '{', '$']) {
        Some(end) => pattern[..end].rsplit_once('/').map_or("", |(folder, _)| folder),
        None => pattern,
    }
}

pub fn find(revision: &Revision, path: &str) -> Option<PathBuf> {
    revision.resolve(&revision.top.as_ref()?.join(path.trim_start_matches('/'))).ok()
}

pub fn is_top(path: &str) -> bool {
    Path::new(path).components().all(|it| matches!(it, Component::CurDir | Component::RootDir))
}

fn is_unfilled(address: &str) -> bool {
    is_unknown(address) || address.contains("{{")
}

fn name_of(address: &str) -> String {
    let address = address.trim_end_matches('/').trim_end_matches(".git").trim_end_matches('/');
    address.rsplit(['/', ':']).next().unwrap_or_default().to_lowercase()
}
