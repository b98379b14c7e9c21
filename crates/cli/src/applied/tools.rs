//! The things needed to follow a holder: the files of a revision, and the programs that render them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kit::text::quoted;

use super::contents::Contents;
use super::obstacle::{Gap, Obstacle, Unseen};
use super::outline::Outline;
use super::own_repository::OwnRepository;
use super::reader::Reader;
use super::renderers::Renderers;
use super::values::Values;
use crate::input::fields::value_of;
use crate::input::{Manifest, Origin};
use crate::sources::File;

#[derive(Clone, Copy)]
pub struct Tools<'t> {
    pub reader: &'t Reader,
    /// The folder of `--charts`.
    pub pulled: Option<&'t Reader>,
    pub renderers: &'t Renderers,
    pub own: &'t OwnRepository,
    /// The builds that fail in the other revision. They are not built here either, so that both sides stay comparable.
    pub failed_elsewhere: &'t HashSet<u64>,
}

impl Tools<'_> {
    /// Finds a path that a holder names, if the address refers to the repository that is being checked.
    pub fn locate(&self, holder: &Manifest, address: Option<&str>, path: &str) -> Option<PathBuf> {
        self.own.locate(&self.reader.revision, address, path, &self.file_of(holder).path)
    }

    pub fn file_of(&self, manifest: &Manifest) -> File {
        let top = self.reader.revision.top.clone().unwrap_or_default();
        let Origin::Text(source, _) = &manifest.origin else { return self.reader.revision.describe(&top) };
        File {
            path: self.reader.revision.path_of(&source.file),
            name: source.file.clone(),
            place: source.place.clone(),
            relative: source.relative.clone(),
            is_named: false,
        }
    }

    /// Adds a file of values, which is `None` if it was not found. `written` is its name as the holder has it.
    pub fn add_values_file(
        &self,
        values: &mut Values,
        file: Option<&Path>,
        written: &str,
        contents: &mut Contents,
    ) {
        let source = format!("the file {}", quoted(written));
        contents.files.extend(file.map(Path::to_owned));
        match file.and_then(|file| self.reader.text(file)) {
            Some(text) => values.add_text(&text, &source),
            None => values.add_unknown(&source, file.and_then(|file| self.reader.revision.read(file).ok())),
        }
    }
}

/// Returns what is known of a holder whose path is in another repository, or no longer exists in this one.
pub fn elsewhere(holder: &Arc<Manifest>, address: Option<&str>, path: &str) -> Contents {
    let obstacle = Obstacle::new(
        format!("the path {} is not in this repository", quoted(path)),
        "If it is in another repository, run bulkhead there too.",
    );
    let spec = value_of(holder.json().get("spec"));
    let outline = Outline::of_holder(holder, (address, path), &obstacle).with_values("", &spec);
    Contents {
        gaps: vec![Gap::absence((address, path), &obstacle)],
        outlines: vec![outline],
        ..Contents::default()
    }
}

/// bulkhead reads the files that are checked out, so it cannot see what a holder gets from another tag or branch.
pub fn add_git_revision(revision: &str, contents: &mut Contents) {
    if !["", "HEAD", "main", "master"].contains(&revision.trim_start_matches("refs/heads/")) {
        let cause = format!("it is synced from the Git revision {}", quoted(revision));
        contents.add_unseen(&Unseen::new(
            revision,
            &Obstacle::new(cause, "Compare the two revisions with bulkhead too."),
        ));
    }
}
