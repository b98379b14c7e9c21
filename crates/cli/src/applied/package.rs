//! A chart with all that is needed to render it.

use std::path::PathBuf;

use serde_json::{Map, Value};

use super::renderers::Copies;

#[derive(Default)]
pub struct Package {
    pub name: String,
    pub files: Copies,
    pub fingerprint: u64,
    /// The chart's own values.
    pub defaults: Map<String, Value>,
    /// The subcharts that are not available. They are taken out of the copy, so that the rest renders.
    pub missing: Vec<Subchart>,
    pub has_templates: bool,
    pub has_cluster_template: bool,
    /// The files of the revision that it is made of.
    pub sources: Vec<PathBuf>,
    pub dependencies: Vec<Dependency>,
}

/// A subchart of the outermost chart.
pub struct Dependency {
    pub name: String,
    /// The key under which the subchart's values are nested.
    pub key: String,
    /// The subchart's default values, which are known only if it is a folder.
    pub defaults: Option<Map<String, Value>>,
}

#[derive(Clone, Default)]
pub struct Subchart {
    pub remote: Remote,
    /// The keys that lead to its values.
    pub keys: Vec<String>,
    /// The switches of the subchart and of each chart above it.
    pub switches: Vec<Switch>,
}

/// The values that turn a subchart on or off, as JSON pointers.
#[derive(Clone)]
pub struct Switch {
    /// The first condition that is set decides.
    pub conditions: Vec<String>,
    /// Tags apply only if no condition is set. One true tag is enough.
    pub tags: Vec<String>,
}

/// A chart that is not in the repository.
#[derive(Clone, Default, Hash)]
pub struct Remote {
    pub name: String,
    /// A version, a range, or nothing for the latest.
    pub version: String,
    /// The address of a Helm repository, of the folder of an OCI registry, or of the archive itself.
    pub repository: String,
}
