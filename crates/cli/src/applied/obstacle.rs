//! Why bulkhead cannot see something that a tool would apply.

use std::hash::Hash;
use std::path::PathBuf;
use std::sync::Arc;

use super::memo::fingerprint;

pub const PULL_OR_FETCH: &str =
    "To let bulkhead see it, give a folder that holds it with --charts, or pass --fetch.";
pub const RENDER_WITH: &str = "To let bulkhead see it, name the command that renders it with --render-with.";

pub struct Obstacle {
    /// A clause, such as "the chart edge is not in the repository".
    pub cause: String,
    /// What the user can do about it, in whole sentences.
    pub remedy: String,
}

impl Obstacle {
    pub fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { cause: cause.into(), remedy: remedy.into() })
    }
}

/// Inputs that shape an object in a way that bulkhead cannot work out, such as encrypted values.
#[derive(Clone)]
pub struct Unseen {
    pub fingerprint: u64,
    pub obstacle: Arc<Obstacle>,
}

impl Unseen {
    pub fn new(inputs: impl Hash, obstacle: &Arc<Obstacle>) -> Self {
        Self { fingerprint: fingerprint(inputs), obstacle: Arc::clone(obstacle) }
    }

    pub fn add_to(&self, earlier: &mut Option<Self>) {
        *earlier = Some(match earlier.take() {
            Some(earlier) => Self::new((earlier.fingerprint, self.fingerprint), &earlier.obstacle),
            None => self.clone(),
        });
    }
}

/// Something that bulkhead could not read and that may hold objects. It matters only if a change adds, alters or
/// removes it.
#[derive(Clone)]
pub struct Gap {
    pub fingerprint: u64,
    pub obstacle: Arc<Obstacle>,
    pub hides: Hides,
    /// Whether it is missing from the repository, and not merely unreadable.
    pub is_absence: bool,
}

#[derive(Clone)]
pub enum Hides {
    Anything,
    /// The objects of a file with this relative path, or with the same name but for its extensions.
    File(PathBuf),
    /// The objects of the file with this relative path, and those whose kind and name the text spells out.
    Text(PathBuf, Arc<str>),
}

impl Gap {
    pub fn new(inputs: impl Hash, obstacle: &Arc<Obstacle>) -> Self {
        let (fingerprint, obstacle) = (fingerprint(inputs), Arc::clone(obstacle));
        Self { fingerprint, obstacle, hides: Hides::Anything, is_absence: false }
    }

    pub fn absence(inputs: impl Hash, obstacle: &Arc<Obstacle>) -> Self {
        Self { is_absence: true, ..Self::new(inputs, obstacle) }
    }

    pub fn hiding(self, hides: Hides) -> Self {
        Self { hides, ..self }
    }
}
