//! Finds the objects that one site refers to among those of another, so that the work follows the size of the first.

use std::collections::{HashMap, HashSet};

use kit::json::Json;

use crate::input::Manifest;

/// A Cluster names its ClusterClass, which names its templates, which name their Secrets.
const STEPS: usize = 3;

#[derive(Default)]
pub struct ByName<'a>(HashMap<&'a str, Vec<&'a Manifest>>);

impl<'a> ByName<'a> {
    pub fn of(objects: &[&'a Manifest]) -> Self {
        let mut index = Self::default();
        objects
            .iter()
            .for_each(|it| index.0.entry(it.json().text_at("metadata.name")).or_default().push(*it));
        index
    }

    /// The objects whose names stand in the specs of these, or of what these name.
    pub fn named_by(&self, users: &[&'a Manifest]) -> Vec<&'a Manifest> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut users = users.to_vec();
        for _ in 0..if self.0.is_empty() { 0 } else { STEPS } {
            let mut texts = Vec::new();
            users.iter().for_each(|user| add_texts(user.json().get("spec"), &mut texts));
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
