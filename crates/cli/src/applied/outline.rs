//! What bulkhead can tell about a cluster whose objects it cannot see.

use std::hash::Hash;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::cluster_charts::{self, Shape};
use super::memo::fingerprint;
use super::obstacle::Obstacle;
use super::resemblance::{are_cluster_values, is_cluster_chart_name};
use crate::input::{Manifest, Name, Source};
use crate::sources::File;

#[derive(Clone)]
pub struct Outline {
    pub namespace: String,
    pub name: String,
    /// This is empty unless a chart makes the cluster.
    pub chart: String,
    pub is_of_subchart: bool,
    /// Whether this stands for the templates of a chart that no holder installs.
    pub is_chart_source: bool,
    pub evidence: Evidence,
    pub shape: Shape,
    /// The fingerprint of the values that could not be read. They might change the cluster's name and pools.
    pub unseen_values: Option<u64>,
    pub obstacle: Arc<Obstacle>,
    /// Findings are reported on this object, which is the holder or stands for a file.
    pub subject: Arc<Manifest>,
}

/// What shows that there is a cluster.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The files show no cluster, so only the settings or a live cluster can tell.
    None,
    Resemblance,
    KnownChart,
    /// The holder is itself a cluster.
    Itself,
}

impl Outline {
    /// Outlines a holder of which only the inputs are known.
    pub fn of_holder(holder: &Arc<Manifest>, inputs: impl Hash, obstacle: &Arc<Obstacle>) -> Self {
        let Name { namespace, name, .. } = Name::of(holder.json());
        Self {
            namespace: namespace.to_owned(),
            name: name.to_owned(),
            chart: String::new(),
            is_of_subchart: false,
            is_chart_source: false,
            evidence: Evidence::None,
            shape: Shape { rest: fingerprint(inputs), ..Shape::default() },
            unseen_values: None,
            obstacle: Arc::clone(obstacle),
            subject: Arc::clone(holder),
        }
    }

    /// Outlines a file that no holder names. The cluster is named after the file, or after its folder.
    pub fn of_file(file: &File, inputs: impl Hash, obstacle: &Arc<Obstacle>) -> Self {
        const SAYS_NOTHING: [&str; 6] = ["values", "Chart", "kustomization", "cluster", "config", "main"];
        let stem = file.path.file_name().unwrap_or_default().to_string_lossy();
        let stem = stem.split('.').next().unwrap_or_default();
        let place = file.place.path().and_then(|it| Path::new(it).parent()?.file_name());
        let folder = place.map(|it| it.to_string_lossy());
        let is_vague = SAYS_NOTHING.contains(&stem) || stem.ends_with("values");
        let name = if is_vague { folder.as_deref().unwrap_or(stem) } else { stem };
        Self::of_holder(&stand_in(file, name), inputs, obstacle)
    }

    /// Adds what a chart's name and values tell.
    pub fn with_values(mut self, chart: &str, values: &Value) -> Self {
        self.chart = chart.to_owned();
        if let Some((row, values)) = cluster_charts::find(chart, values) {
            let (name, shape) = row.read(&values);
            self.name = name.unwrap_or(self.name);
            self.shape = Shape { rest: fingerprint((self.shape.rest, shape.rest)), ..shape };
            self.evidence = Evidence::KnownChart;
            return self;
        }
        self.add_input(values);
        self.resembling(is_cluster_chart_name(chart) || are_cluster_values(values))
    }

    pub fn resembling(self, resembles: bool) -> Self {
        Self {
            evidence: self.evidence.max(if resembles { Evidence::Resemblance } else { Evidence::None }),
            ..self
        }
    }

    /// Marks a cluster that may not exist at all, because nothing is known to apply it.
    pub fn in_doubt(self) -> Self {
        Self { evidence: self.evidence.min(Evidence::Resemblance), ..self }
    }

    pub fn add_input(&mut self, input: impl Hash) {
        self.shape.rest = fingerprint((self.shape.rest, input));
    }
}

/// No real object has this API version.
pub const STAND_IN_VERSION: &str = "unknown/v1";

/// Makes an object that stands for a file in findings.
pub fn stand_in(file: &File, name: &str) -> Arc<Manifest> {
    let name = if name.is_empty() { "unnamed" } else { name };
    let text =
        json!({"apiVersion": STAND_IN_VERSION, "kind": "Cluster", "metadata": {"name": name}}).to_string();
    let mut reading = built_source(file, text).read("");
    Arc::new(reading.manifests.pop().expect("the text is one object"))
}

/// The source of a text that a tool made from this file.
pub fn built_source(File { name, place, relative, .. }: &File, text: String) -> Source {
    Source { file: name.clone(), place: place.clone(), relative: relative.clone(), is_built: true, text }
}
