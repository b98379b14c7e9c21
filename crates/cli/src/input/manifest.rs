//! One object of the input, and where it came from.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use kit::json::{Document, Json};
use kit::unfilled::has_variable;
use serde_json::Value;

use super::fields::follow;
use super::problem::FileName;
use super::source::{Position, Source};

/// Distinguishes a manifest from all others, even from an equal copy in another file or in the base.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ManifestId(usize);

pub struct Manifest {
    pub id: ManifestId,
    pub document: Document,
    pub origin: Origin,
    /// The path of a key that the object's file has twice, with different values.
    pub repeated_key: Option<Box<str>>,
    is_implied: bool,
    /// The object as written in its file, if a tool has changed it since.
    written: Option<Arc<Manifest>>,
}

impl Manifest {
    pub fn new(document: Document, origin: Origin) -> Self {
        static NEXT_ID: AtomicUsize = AtomicUsize::new(0);
        let id = ManifestId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Self { id, document, origin, repeated_key: None, is_implied: false, written: None }
    }

    /// Makes an object that no file spells out, such as the Secret of a SealedSecret.
    pub fn implied(document: Document, origin: Origin) -> Self {
        Self { is_implied: true, ..Self::new(document, origin) }
    }

    /// Makes the object that a tool applies in place of this one. It keeps this one's place in its file.
    pub fn rewritten(self: &Arc<Self>, value: &Value) -> Self {
        let document = Document::parse(value.to_string()).expect("serde_json writes JSON");
        let written = Some(Arc::clone(self.written.as_ref().unwrap_or(self)));
        Self {
            repeated_key: self.repeated_key.clone(),
            is_implied: self.is_implied,
            written,
            ..Self::new(document, self.origin.clone())
        }
    }

    /// Makes an equal object with an identity of its own, for each holder that applies one file.
    pub fn copy(&self) -> Self {
        let document = Document::parse(self.json().source()).expect("it was parsed before");
        Self {
            repeated_key: self.repeated_key.clone(),
            is_implied: self.is_implied,
            written: self.written.clone(),
            ..Self::new(document, self.origin.clone())
        }
    }

    pub fn with_repeated_key(self, path: Option<String>) -> Self {
        Self { repeated_key: path.map(Box::from), ..self }
    }

    /// Records whether the object's namespace is a guess, because neither its file nor a tool gives one.
    pub fn lacking_namespace(mut self, lacks_namespace: bool) -> Self {
        if let Origin::Text(_, position) = &mut self.origin {
            position.lacks_namespace = lacks_namespace;
        }
        self
    }

    /// Whether the object's file shows the field as it is applied, or the variable that fills it.
    pub fn is_as_written(&self, path: &str) -> bool {
        if path.is_empty() {
            return true;
        }
        let Some(written) = &self.written else { return true };
        let [(applied, _, rest), (written, _, written_rest)] =
            [self, written].map(|it| follow(it.json(), path));
        written.as_str().is_some_and(has_variable)
            || rest == written_rest && (!rest.is_empty() || applied.equals(written))
    }

    pub fn file(&self) -> Option<&FileName> {
        if let Origin::Text(source, _) = &self.origin { Some(&source.file) } else { None }
    }

    /// Where a reviewer finds the object's file.
    pub fn place(&self) -> Option<&FileName> {
        if let Origin::Text(source, _) = &self.origin { Some(&source.place) } else { None }
    }

    pub fn json(&self) -> Json<'_> {
        self.document.root()
    }

    /// Whether the object is only implied by another, as a SealedSecret implies a Secret. Its content is then unknown.
    pub fn is_implied(&self) -> bool {
        self.is_implied
    }

    /// Whether its file leaves the namespace to whoever applies it.
    pub fn lacks_namespace(&self) -> bool {
        matches!(self.origin, Origin::Text(_, position) if position.lacks_namespace)
    }

    /// Returns the path that pairs the object's file with the same file in the other revision.
    pub fn relative_path(&self) -> Option<&Path> {
        if let Origin::Text(source, _) = &self.origin { Some(&source.relative) } else { None }
    }
}

#[derive(Clone)]
pub enum Origin {
    Text(Arc<Source>, Position),
    Backup { archive: FileName, entry: String },
    Cluster,
}
