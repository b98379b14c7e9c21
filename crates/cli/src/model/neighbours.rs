//! Finds the objects that one site refers to among those of another, so that the work follows the size of the first.

use std::collections::{HashMap, HashSet};

use kit::DEFINITION;
use kit::json::Json;

use crate::input::Manifest;
use crate::input::fields::is_kind;

/// A Cluster names its ClusterClass, which names its templates, which name their Secrets.
const STEPS: usize = 3;

#[derive(Default)]
pub struct ByName<'a>(HashMap<&'a str, Vec<&'a Manifest>>);

impl<'a> ByName<'a> {
    pub fn of(objects: &[&'a Manifest]) -> Self {
        let mut index = Self::default();
        for manifest in objects {
            // An object names its CRD by its kind.
            let path =
                if is_kind(manifest.json(), &DEFINITION) { "spec.names.kind" } else { "metadata.name" };
            index.0.entry(manifest.json().text_at(path)).or_default().push(*manifest);
        }
        index
    }

    /// Returns the objects that these users' specs name, directly or indirectly.
    pub fn named_by(&self, users: &[&'a Manifest]) -> Vec<&'a Manifest> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut users = users.to_vec();
        for _ in 0..if self.0.is_empty() { 0 } else { STEPS } {
            let mut texts = Vec::new();
            users.retain(|user| !is_kind(user.json(), &DEFINITION));
            users.iter().for_each(|user| add_texts(user.json().get("spec"), &mut texts));
            texts.extend(users.iter().map(|user| user.json().text_at("kind")));
            texts.retain(|text| seen.insert(*text));
            users = texts.iter().filter_map(|text| self.0.get(text)).flatten().copied().collect();
            found.extend(&users);
        }
        found
    }
}

fn add_texts<'a>(value: Json<'a>, texts: &mut Vec<&'a str>) {
    texts.extend(value.as_str());
    value.items().chain(value.members().map(|(_, member)| member)).for_each(|inner| add_texts(inner, texts));
}
