//! The files that were found but not checked.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use kit::ObjectId;

use crate::input::Manifest;
use crate::input::problem::FileName;
use crate::sources::File;

#[derive(Clone)]
pub struct Skipped {
    pub file: FileName,
    /// The line of a template's first action.
    pub line: Option<u32>,
    pub reason: Reason,
    /// Whether the command line names the file. Someone who names a file expects it to be checked.
    pub is_named: bool,
}

impl Skipped {
    pub fn new(file: &File, reason: Reason) -> Self {
        Self { file: file.name.clone(), line: None, reason, is_named: file.is_named }
    }
}

/// The reasons that are likeliest to hide a fault come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reason {
    Template,
    Unreadable,
    LinkedFolder,
    OutsideLink,
    Unlisted,
    Patch,
    ChartTemplate,
    Excluded,
    NoObjects,
}

impl Reason {
    pub fn text(self) -> &'static str {
        match self {
            Self::Template => "this is a template; check what it renders",
            Self::LinkedFolder => "it is a link to a folder",
            Self::OutsideLink => "it is a link to a file outside the repository",
            Self::Unreadable => "it is wholly encrypted, or is stored with Git LFS",
            Self::Excluded => "--exclude names it",
            Self::Unlisted => {
                "no kustomization names it, and nothing else applies it, so objects that were applied \
                from it before count as removed"
            }
            Self::Patch => "it is a kustomization's patch, and the kustomization was not built",
            Self::ChartTemplate => "it is a chart's template; check what `helm template` prints",
            Self::NoObjects => "it holds no object with an apiVersion, a kind and a name",
        }
    }
}

/// The templates and excluded files that were skipped. An object that seems deleted may still be in one of them.
#[derive(Default)]
pub struct Unread {
    /// Each file is paired with every kind that it mentions, or with an empty kind if it mentions none.
    files: HashSet<(PathBuf, String)>,
    /// For each kind that a template spells out, the words of that template.
    words: HashMap<String, HashSet<String>>,
}

impl Unread {
    pub fn add(&mut self, relative: &Path, text: &str) {
        let words = || text.split(|it: char| !it.is_alphanumeric() && !"-.".contains(it)).map(str::to_owned);
        let spelt = text
            .lines()
            .filter_map(|line| line.strip_prefix("kind:"))
            .map(|it| it.trim_matches([' ', '"', '\'']));
        let mut kinds: HashSet<_> =
            spelt.map(|it| if it.chars().all(char::is_alphanumeric) { it } else { "" }).collect();
        if kinds.is_empty() {
            kinds.insert("");
        }
        for kind in kinds {
            self.files.insert((relative.to_owned(), kind.to_owned()));
            self.words.entry(kind.to_owned()).or_default().extend(words());
        }
    }

    pub fn may_hold(&self, old: &Manifest) -> bool {
        let ObjectId { kind, name, .. } = ObjectId::of(old.json());
        let is_in = |file: &Path| {
            [&kind, ""].iter().any(|kind| self.files.contains(&(file.to_owned(), (*kind).to_owned())))
        };
        old.relative_path().is_some_and(is_in) || self.may_name(&kind, &name)
    }

    pub fn may_name(&self, kind: &str, name: &str) -> bool {
        self.words.get(kind).is_some_and(|words| words.contains(name))
    }
}
