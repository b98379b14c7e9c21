//! What reading a file, building a kustomization or rendering a chart gives.

use std::path::PathBuf;
use std::sync::Arc;

use kit::NAMESPACE;
use serde_json::Value;

use super::memo::fingerprint;
use super::obstacle::{Gap, Unseen};
use super::outline::Outline;
use super::patch::Patch;
use super::skipped::Skipped;
use crate::input::fields::{is_kind, value_of};
use crate::input::problem::Problem;
use crate::input::{Manifest, Name};

#[derive(Clone)]
pub struct Applied {
    pub manifest: Arc<Manifest>,
    pub unseen: Option<Unseen>,
}

#[derive(Clone, Default)]
pub struct Contents {
    pub objects: Vec<Applied>,
    pub gaps: Vec<Gap>,
    pub outlines: Vec<Outline>,
    /// The patches that could not be applied to the objects.
    pub patches: Vec<Patch>,
    /// The names of the Secrets and ConfigMaps that a kustomization which was not built would generate.
    pub generated: Vec<String>,
    /// The files that went into it, which are therefore not judged by themselves.
    pub files: Vec<PathBuf>,
    /// The folders from which it may apply files in a way that bulkhead cannot follow.
    pub unfollowed: Vec<PathBuf>,
    /// The texts that came from Secrets, and may now stand in other objects.
    pub secrets: Vec<String>,
    /// The fingerprints of the builds that failed.
    pub failed_builds: Vec<u64>,
    pub unread_values: Vec<UnreadValue>,
    pub skipped: Vec<Skipped>,
    pub troubles: Vec<Trouble>,
}

/// A top-level value that is meant for a subchart, but is not nested under that subchart's key.
#[derive(Clone)]
pub struct UnreadValue {
    /// The object that installs the release, or one that stands for the chart.
    pub subject: Arc<Manifest>,
    pub key: String,
    /// The key under which the value should be nested.
    pub subchart: String,
}

#[derive(Clone)]
pub struct Trouble {
    pub problem: Problem,
    pub sort: Sort,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    /// A file that cannot be opened or read.
    Unreadable,
    /// A file that is not valid, with the fingerprint of its text.
    Broken(u64),
    Kustomize,
    Helm,
}

impl Contents {
    pub fn add(&mut self, other: Self) {
        self.objects.extend(other.objects);
        self.gaps.extend(other.gaps);
        self.outlines.extend(other.outlines);
        self.patches.extend(other.patches);
        self.generated.extend(other.generated);
        self.files.extend(other.files);
        self.unfollowed.extend(other.unfollowed);
        self.secrets.extend(other.secrets);
        self.failed_builds.extend(other.failed_builds);
        self.unread_values.extend(other.unread_values);
        self.skipped.extend(other.skipped);
        self.troubles.extend(other.troubles);
    }

    /// Leaves out short secrets such as `true`, since masking them would hide much harmless text.
    pub fn maskable_secrets(&self) -> impl Iterator<Item = &str> {
        self.secrets.iter().map(String::as_str).filter(|it| it.len() >= 5)
    }

    /// Records that the objects and outlines also depend on these unreadable inputs.
    pub fn add_unseen(&mut self, unseen: &Unseen) {
        self.objects.iter_mut().for_each(|object| unseen.add_to(&mut object.unseen));
        for outline in &mut self.outlines {
            outline.add_input(unseen.fingerprint);
            outline.unseen_values = Some(fingerprint((outline.unseen_values, unseen.fingerprint)));
        }
    }

    /// Several holders may apply one file, and each of the copies that they apply needs an identity of its own.
    pub fn make_objects_its_own(&mut self) {
        for object in self.objects.iter_mut().filter(|it| Arc::strong_count(&it.manifest) > 1) {
            object.manifest = Arc::new(object.manifest.copy());
        }
    }

    /// Gives this namespace to the objects whose files name none.
    pub fn default_to_namespace(&mut self, namespace: &str) {
        for object in
            self.objects.iter_mut().filter(|it| !namespace.is_empty() && it.manifest.lacks_namespace())
        {
            object.move_to(namespace);
        }
    }
}

impl FromIterator<Self> for Contents {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        let mut whole = Self::default();
        parts.into_iter().for_each(|part| whole.add(part));
        whole
    }
}

impl Applied {
    pub fn of(manifest: Manifest) -> Self {
        Self { manifest: Arc::new(manifest), unseen: None }
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Value)) {
        let mut value = value_of(self.manifest.json());
        edit(&mut value);
        self.manifest = Arc::new(self.manifest.rewritten(&value));
    }

    /// A cluster-scoped object stays as it is.
    pub fn move_to(&mut self, namespace: &str) {
        let object = self.manifest.json();
        if !Name::of(object).namespace.is_empty() && !is_kind(object, &NAMESPACE) {
            let mut value = value_of(object);
            value["metadata"]["namespace"] = namespace.into();
            self.manifest = Arc::new(self.manifest.rewritten(&value).lacking_namespace(false));
        }
    }
}
